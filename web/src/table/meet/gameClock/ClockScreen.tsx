import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Stone } from "../../../meet/Bracket";
import { joined, nameOfWord, timeControl } from "../../../meet/wording";
import { Button, classes, duration, PlayerName, useNow } from "../../../ui";
import { keyName } from "../../play/keys";
import { Adjust } from "./Adjust";
import {
  canPress,
  fallenFlag,
  type GameClock,
  isRunning,
  LOW_SECONDS,
  paused,
  pressed,
  SIDES,
  type Side,
  secondsLeft,
  started,
} from "./clock";
import { changeClock, close, type TimedGame } from "./timedGames";
import { useAlarms } from "./useAlarms";
import { t } from "./wording";
import "./game-clock.css";

const REDRAW_MS = 100;
// At the two ends of a laptop's keyboard.
const KEYS = ["A", "L"];

function prompt(clock: GameClock, side: Side, nowMs: number): string {
  if (!secondsLeft(clock, side, nowMs)) return t("flag");
  if (!clock.hasStarted) return t(side === clock.turn ? "movesFirst" : "pressToStart");
  if (side !== clock.turn || fallenFlag(clock, nowMs) !== undefined) return "";
  return t(isRunning(clock, nowMs) ? "yourMove" : "paused");
}

interface HalfProps {
  game: TimedGame;
  side: Side;
  nowMs: number;
  shortcut?: string;
  onPress(): void;
}

function Half({ game: { clock, players, time }, side, nowMs, shortcut, onPress }: HalfProps) {
  const { name = "", colour = "" } = players[side] ?? {};
  const seconds = secondsLeft(clock, side, nowMs);
  const hasTurn = side === clock.turn && isRunning(clock, nowMs);
  const reading = duration(seconds * 1000);
  return (
    <button
      type="button"
      class={classes(
        "game-clock-half",
        hasTurn && "game-clock-running",
        hasTurn && seconds <= LOW_SECONDS && "game-clock-low",
        !seconds && "game-clock-fallen",
      )}
      aria-disabled={!canPress(clock, side, nowMs)}
      aria-keyshortcuts={shortcut}
      data-repeats="freely"
      // A slap counts as it lands, even if it slides. A click with no pointer is a key's or a screen reader's.
      onPointerDown={onPress}
      onClick={(click) => click.detail === 0 && onPress()}
    >
      <span class="game-clock-player">
        <span aria-hidden="true">
          <Stone colour={colour} colourName={nameOfWord(colour)} />
        </span>
        <span class="game-clock-colour">{nameOfWord(colour)}</span>
        <PlayerName name={name} />
      </span>
      <span class={classes("game-clock-time", reading.length > 5 && "game-clock-hours")}>{reading}</span>
      <span class="game-clock-prompt">
        {prompt(clock, side, nowMs)} <span class="key" aria-hidden="true" data-key={shortcut} />
      </span>
      <span class="game-clock-terms">
        {joined(timeControl(time), t("moves", { moves: Math.floor((clock.moves + 1 - side) / 2) }))}
      </span>
    </button>
  );
}

/** Fills the screen, so that a hand that comes down on it can hit nothing else. */
export function ClockScreen({ game, canEnterResult }: { game: TimedGame; canEnterResult: boolean }) {
  const { key, clock } = game;
  const element = useRef<HTMLDialogElement>(null);
  const [isAdjusting, setAdjusting] = useState(false);
  const nowMs = useNow(REDRAW_MS);
  useAlarms(clock.turn, secondsLeft(clock, clock.turn, nowMs), clock.runsSinceMs !== undefined);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Left alone, the focus would go to one player's half, and Enter would press it.
    dialog?.querySelector<HTMLElement>(".game-clock-bar .button:nth-child(2)")?.focus();
    return () => dialog?.close();
  }, []);

  const sides = game.isSwapped ? [...SIDES].reverse() : SIDES;
  const flag = fallenFlag(clock, nowMs);
  const runs = isRunning(clock, nowMs);
  const press = (side: Side) => changeClock(key, (now, atMs) => pressed(now, side, atMs));
  const onKeyDown = (event: KeyboardEvent) => {
    const side = sides[KEYS.indexOf(keyName(event))];
    if (side !== undefined && !event.repeat && !event.ctrlKey && !event.metaKey) press(side);
  };
  const adjust = () => {
    changeClock(key, paused);
    setAdjusting(true);
  };
  return (
    <>
      <dialog
        ref={element}
        class="game-clock"
        aria-label={t("clock")}
        onKeyDown={onKeyDown}
        onCancel={() => close(key)}
      >
        {sides.map((side, at) => (
          <Half key={side} {...{ game, side, nowMs }} shortcut={KEYS[at]} onPress={() => press(side)} />
        ))}
        <div class="game-clock-bar">
          <Button onClick={adjust}>{t("adjust")}</Button>
          {flag === undefined && (
            <Button kind={runs ? "plain" : "primary"} onClick={() => changeClock(key, runs ? paused : started)}>
              {t(runs ? "pause" : clock.hasStarted ? "resume" : "start")}
            </Button>
          )}
          <Button kind={flag === undefined ? "plain" : "primary"} onClick={() => close(key)}>
            {t(canEnterResult && clock.hasStarted ? "result" : "close")}
          </Button>
          {!clock.hasStarted && !navigator.wakeLock && <small>{t("maySleep")}</small>}
          <span class="visually-hidden" role="alert">
            {flag !== undefined && t("ranOut", { name: game.players[flag]?.name ?? "" })}
          </span>
        </div>
      </dialog>
      {isAdjusting && <Adjust game={game} onClose={() => setAdjusting(false)} />}
    </>
  );
}
