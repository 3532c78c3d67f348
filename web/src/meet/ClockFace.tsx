import type { ContestView } from "../api/generated/contest_views";
import { classes, duration, useNow, words } from "../ui";
import { type ClockReading, readClock } from "./clock";
import { antes, blinds, joined, meetTerm } from "./wording";
import "./meet.css";

const t = words({
  clock: ["Tournament clock", "比赛计时"],
  not_started: ["Not started", "未开始"],
  paused: ["Paused", "已暂停"],
  break: ["Break", "休息"],
  last: ["Last level", "最后一级"],
  next: ["Next level", "下一级"],
  afterBreak: ["After the break", "休息之后"],
  blinds: ["Blinds", "盲注"],
  breakIn: ["Break in {time}", "{time} 后休息"],
});

export const clockTitle = () => t("clock");

/** "Level 3 · Paused". */
export const periodName = ({ state, level, isBreak }: ClockReading) =>
  joined(isBreak ? t("break") : meetTerm("levelN", { level }), state !== "break" && t.find(state));

export function useClock(view: ContestView, now: () => number) {
  useNow(250);
  return readClock(view, now());
}

/** Sized by the font around it, from a panel to the hall's screen. */
export function ClockFace({ view, now }: { view: ContestView; now: () => number }) {
  const reading = useClock(view, now);
  if (!reading) return null;
  const { leftMs, next, isBreak, untilBreakMs } = reading;
  return (
    <div class={classes("meet-clock", reading.state !== "running" && "meet-clock-held")} data-state={reading.state}>
      <p class="meet-clock-period">{periodName(reading)}</p>
      <p class={leftMs === undefined ? "meet-clock-last" : "meet-clock-time"} role="timer" aria-label={t("clock")}>
        {leftMs === undefined ? t("last") : duration(leftMs)}
      </p>
      <p class="meet-clock-blinds">
        <span>{joined(t(isBreak ? "afterBreak" : "blinds"), antes(reading.blinds))}</span>
        <strong>{blinds(reading.blinds)}</strong>
      </p>
      {!isBreak && (
        <p class="meet-clock-next">
          {joined(
            next && meetTerm("labelled", { label: t("next"), value: joined(blinds(next), antes(next)) }),
            untilBreakMs && t("breakIn", { time: duration(untilBreakMs) }),
          )}
        </p>
      )}
    </div>
  );
}
