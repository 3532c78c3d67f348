import { useEffect, useRef } from "preact/hooks";
import type { GameOutcome, GameView, LadderReceipt } from "../../api/generated/game_views";
import type { GetLobbyResponse } from "../../api/generated/lobby";
import { Outcome } from "../../games/Outcome";
import { unscoredText } from "../../games/outcomes";
import { Button, navigate, words } from "../../ui";
import { usePlayer } from "../player";
import { ordinal } from "../wording";
import { AskButton, useCanPlay } from "./AskButton";
import { replayPath } from "./OwnReplay";
import { ReportButton } from "./ReportButton";
import { ClosingSoon, RoomHours } from "./RoomHours";
import { meetWords, whyOutside } from "./wording";

const t = words({
  again: ["Play again", "再来一局"],
  practise: ["Practise again", "再练一局"],
  coming: ["Adding it to the ladder…", "正在计入积分榜…"],
  hidden: ["It counts. The ladder is hidden for now.", "此局已计分。积分榜暂不公开。"],
  entered: ["You are on the ladder: {rank}", "你已上榜：{rank}"],
  up: ["Up from {before} to {rank}", "从{before}升至{rank}"],
  down: ["Down from {before} to {rank}", "从{before}降至{rank}"],
  same: ["Still {rank}", "仍是{rank}"],
  total: ["{rank}, with {points} {points|point|points}.", "{rank}，积分 {points}。"],
});

function rankText(ladder: LadderReceipt | undefined, seat: number): string {
  if (!ladder) return t("coming");
  if (ladder.outside) return whyOutside(ladder.outside);
  const move = ladder.ranks[seat - 1];
  if (!move?.rank) return t("hidden");
  const { rank, rank_before: before, points } = move;
  const way = !before ? "entered" : rank === before ? "same" : rank < before ? "up" : "down";
  return t("total", { rank: t(way, { rank: ordinal(rank), before: ordinal(before) }), points });
}

interface ResultProps {
  view: GameView;
  outcome: GameOutcome;
  seat: number;
  lobby?: GetLobbyResponse;
  onLeave(): void;
}

/** How the game ended, what that did to the player's rank, and the way to the next one. */
export function Result({ view: { pairing, moves }, outcome, seat, lobby, onLeave }: ResultProps) {
  const { connection } = usePlayer();
  const { game_id: gameId = "", room: name = "", unscored } = pairing ?? {};
  const { own, rooms } = lobby ?? {};
  const room = rooms?.find((each) => each.room === name);
  const canPlay = useCanPlay(lobby, room);
  const isPractice = unscored === "practice";
  const isLast = own?.last?.pairing?.game_id === gameId;
  // Another tab may have played on since.
  const isSuperseded = !!own?.last && !isLast && own.game_id !== gameId;
  const hasRank = !unscored && outcome.points.length > 0 && !isSuperseded;
  const section = useRef<HTMLElement>(null);
  const nextSteps = useRef<HTMLDivElement>(null);
  useEffect(() => section.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    // No further than it must, so that the final position stays in view.
    nextSteps.current?.scrollIntoView({ block: "nearest" });
  }, [!lobby, !own?.last?.ladder]);
  const replay = () => {
    navigate(replayPath(connection.pass.event_id, gameId));
    onLeave();
  };
  return (
    <section ref={section} class="box stack result-box" tabIndex={-1}>
      <Outcome {...{ pairing, outcome, seat }} />
      <p class="result-rank" role="status">
        {hasRank ? rankText(isLast ? own?.last?.ladder : undefined, seat) : unscoredText(pairing)}
      </p>
      {room && !isPractice && (canPlay ? <ClosingSoon room={room} /> : <RoomHours room={room} />)}
      <div ref={nextSteps} class="row meet-buttons">
        {(isPractice || canPlay || !lobby) && (
          <AskButton kind="primary" class="result-again" room={name} practice={isPractice} lobby={lobby}>
            {t(isPractice ? "practise" : "again")}
          </AskButton>
        )}
        <Button onClick={onLeave}>{meetWords("rooms")}</Button>
      </div>
      <div class="row meet-buttons">
        {moves > 0 && (
          <Button kind="quiet" onClick={replay}>
            {meetWords("replay")}
          </Button>
        )}
        <ReportButton pairing={pairing} />
      </div>
    </section>
  );
}
