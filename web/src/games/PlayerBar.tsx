import type { GameView } from "../api/generated/game_views";
import { nameOfWord } from "../meet/wording";
import { classes, duration, HouseMark, PlayerName, useNow, words } from "../ui";
import { HURRY_SECONDS, readClock, secondsToAnswer, secondsToLoss } from "./clocks";
import { colourOf } from "./sides";

const t = words({
  you: ["You", "你"],
  yourMove: ["Your move", "轮到你了"],
  toMove: ["To move", "正在思考"],
  move: ["This move", "本步"],
  answer: ["To answer", "须在此时间内回应"],
  firstMove: ["First move", "第一步"],
  periods: ["+ {periods} × {seconds} s", "+ {periods} 次 × {seconds} 秒"],
  byoYomi: ["Byo-yomi × {periods}", "读秒 {periods} 次"],
  lastPeriod: ["Last period", "最后一次读秒"],
});

interface ClockProps {
  view: GameView;
  seat: number;
  now(): number;
  /** The server is out of reach, and only it knows whether the time is running (O3). */
  isStale?: boolean;
}

function Clock({ view, seat, now, isStale }: ClockProps) {
  useNow(200);
  const clock = readClock(view, seat, now());
  const { periods, moveSeconds } = clock;
  const toAnswer = secondsToAnswer(view, seat, now());
  const isUnknown = isStale && (clock.isRunning || !!toAnswer);
  const shown = (seconds: number) => (isUnknown ? "–:––" : duration(seconds * 1000));
  if (toAnswer !== undefined) {
    return (
      <div class={classes("player-bar-clock", toAnswer <= HURRY_SECONDS && "player-bar-short")} role="timer">
        <span class="player-bar-limit">
          <strong>{shown(toAnswer)}</strong>
          <small>{t("answer")}</small>
        </span>
      </div>
    );
  }
  const isShort = clock.isRunning && !isUnknown && secondsToLoss(clock) <= HURRY_SECONDS;
  const byoYomi = clock.isByoYomi
    ? t(periods === 1 ? "lastPeriod" : "byoYomi", { periods })
    : t("periods", { periods, seconds: view.terms?.byo_yomi_seconds ?? 0 });
  return (
    <div class={classes("player-bar-clock", isShort && "player-bar-short")} role="timer">
      {moveSeconds !== undefined && (
        <span class="player-bar-limit">
          <strong>{shown(moveSeconds)}</strong>
          <small>{t(view.moves < 2 ? "firstMove" : "move")}</small>
        </span>
      )}
      <span class="player-bar-time">
        <strong>{shown(clock.seconds)}</strong>
        {periods > 0 && !isUnknown && <small>{byoYomi}</small>}
      </span>
    </div>
  );
}

/** One side of a board game: who, which colour, and their time. */
export function PlayerBar({ isOwn, hasClock, ...clock }: ClockProps & { isOwn: boolean; hasClock: boolean }) {
  const { view, seat } = clock;
  const player = view.pairing?.players[seat - 1];
  const colour = colourOf(view.pairing, seat);
  const isToMove = view.stage === "play" && view.to_move === seat;
  return (
    <div class={classes("player-bar", isOwn && "player-bar-own", isToMove && "player-bar-to-move")} data-seat={seat}>
      <span class={`player-bar-colour player-bar-${colour}`} />
      <div class="player-bar-who">
        <strong>
          <PlayerName name={player?.name ?? ""} />
          {player?.house && <HouseMark />}
        </strong>
        <small>
          {nameOfWord(colour)}
          <span aria-live={isOwn ? "polite" : undefined}>
            {isToMove ? ` · ${t(isOwn ? "yourMove" : "toMove")}` : isOwn && ` · ${t("you")}`}
          </span>
          {!isOwn && !isToMove && player?.team && ` · ${player.team}`}
        </small>
      </div>
      {hasClock && view.clocks.length > 0 && <Clock {...clock} />}
    </div>
  );
}
