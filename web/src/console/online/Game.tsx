import { useMemo } from "preact/hooks";
import { call, useLive } from "../../api";
import type { GameView } from "../../api/generated/game_views";
import { getGame, getGameReplay } from "../../api/generated/games";
import { ChatLines } from "../../games/ChatLines";
import { unscoredText } from "../../games/outcomes";
import { Replay } from "../../games/Replay";
import { Watch } from "../../games/Watch";
import { joined, nameOfWord } from "../../meet/wording";
import { dateAndTime, Loaded, Notice, PlayerName, ProblemNotice, useLoad, words } from "../../ui";
import { useQuery } from "../parts/addresses";
import { gamesLink } from "./addresses";
import { BarButton } from "./Bars";
import type { DeskProps } from "./desk";
import { ReportClosing, ReportText } from "./PlayersReports";
import { RulingButton } from "./Ruling";

const t = words({ reported: ["A player reported this game", "有选手举报了此局"] });

function Players({ view, ...props }: DeskProps & { view: GameView }) {
  const people = view.pairing?.players.filter((one) => !one.house) ?? [];
  return (
    <>
      {people.map(({ player_id, name }) => (
        <div key={player_id} class="row online-player">
          <a href={gamesLink(props.meetId, { player_id })}>
            <PlayerName name={name} />
          </a>
          <BarButton {...props} {...{ player_id, name }} />
        </div>
      ))}
    </>
  );
}

function Shown({ view, now, isStale, ...props }: DeskProps & { view: GameView; now(): number; isStale: boolean }) {
  const { meetId, desk } = props;
  const { pairing, outcome } = view;
  const request = { event_id: meetId, game_id: pairing?.game_id };
  const load = useLoad(async () => outcome && (await call(getGameReplay, request)).replay, [request, !outcome]);
  const { data: replay, error, reload } = load;
  const reports = desk.reports.filter((one) => one.game?.pairing?.game_id === request.game_id);
  const about = joined(nameOfWord(pairing?.room ?? ""), dateAndTime(pairing?.paired_at_ms ?? 0), unscoredText(pairing));
  return (
    <>
      {reports.map((report) => (
        <Notice
          key={report.number}
          tone={report.closed ? "neutral" : "warning"}
          title={t("reported")}
          actions={<ReportClosing {...{ meetId, report }} />}
        >
          <ReportText report={report} />
        </Notice>
      ))}
      <ProblemNotice error={error} onRetry={reload} />
      {/* Outside the board, so that an open form outlasts the game's end. */}
      <div class="row online-game">
        <h2 class="grow">{about}</h2>
        <Players {...props} view={view} />
        {pairing && !pairing.unscored && <RulingButton {...props} pairing={pairing} />}
      </div>
      {replay ? (
        // The followed view has any later ruling, and chat since the end.
        <Replay replay={{ ...replay, view: { ...view, position: replay.view?.position } }}>
          {view.chat.length > 0 && <ChatLines pairing={pairing} lines={view.chat} />}
        </Replay>
      ) : (
        <Watch {...{ view, now, isStale }} />
      )}
    </>
  );
}

export function Game(props: DeskProps) {
  const game_id = useQuery().get("id") ?? "";
  const live = useLive(getGame, { event_id: props.meetId, game_id });
  const serverMs = live.data?.now_ms;
  const aheadMs = useMemo(() => (serverMs ? serverMs - Date.now() : 0), [serverMs]);
  return (
    <Loaded load={live}>
      {({ view }) =>
        view && <Shown key={game_id} {...props} view={view} now={() => Date.now() + aheadMs} isStale={!!live.error} />
      }
    </Loaded>
  );
}
