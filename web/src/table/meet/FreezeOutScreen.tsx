import { useMemo } from "preact/hooks";
import type { ContestView } from "../../api/generated/contest_views";
import { ClockControls } from "../../meet/ClockControls";
import { ClockFace, periodName, useClock } from "../../meet/ClockFace";
import { readClock } from "../../meet/clock";
import type { Live } from "../../meet/contestLink";
import { antes, joined, meetTerm, playerName } from "../../meet/wording";
import { Badge, duration, PokerTable, useNow, words } from "../../ui";
import { HandTable } from "../play/HandTable";
import { useHandNotes } from "../play/handNotes";
import { TableLayout } from "../play/TableLayout";
import type { ActionClock } from "../play/Turn";
import { HandProgress, OutOfDate } from "../play/Watching";
import type { Names } from "../play/wording";
import { type Course, courseOf } from "./course";
import type { FreezeOutLink } from "./freezeOutLink";
import { HandResult, HandStep } from "./HandStep";
import { News, OpenStep } from "./OpenStep";
import { nextSetup, replay } from "./replay";
import { SidePots } from "./SidePots";
import { Tools } from "./Tools";

const t = words({
  kept: ["Keep recording: entries are kept", "请继续记录，记录已保存在本机"],
});

function namesOf(view: ContestView, { seats }: Course): Names {
  const seated = seats.filter(({ stack }) => stack);
  return Object.fromEntries(seated.map(({ seat, player_id }) => [seat, playerName(view, player_id)]));
}

function actionClock({ settings, movedAtMs }: Course, link: Live["link"]): ActionClock {
  const seconds = settings.action_seconds ?? 0;
  return { seconds, endsAtMs: link.onThisDevice(movedAtMs) + seconds * 1000 };
}

/**
 * The duplicate recorder's screen, with stacks that carry on and cards that the recorder enters.
 * Without a `queue` it is the table's display.
 */
export function FreezeOutScreen({
  view,
  link,
  isOffline,
  queue,
}: Live & { isOffline: boolean; queue?: FreezeOutLink }) {
  const waiting = queue?.copy.waiting;
  const course = useMemo(() => courseOf(view, waiting ?? []), [view, waiting]);
  const notes = useHandNotes(String(course?.hand_number));
  useNow();
  if (!course) return null;
  const current = replay(course, course.entries);
  const level = current?.entries[0]?.level ?? readClock(view, link.now())?.level ?? 1;
  const names = namesOf(view, course);
  const clock = actionClock(course, link);
  const status = (
    <>
      {queue && isOffline && <Badge tone="warning">{t("kept")}</Badge>}
      <ClockLine {...{ view, link, level }} />
    </>
  );
  const table = current ? (
    <HandTable seatCount={course.seats.length} names={names} {...current} idle={!!current.results} />
  ) : (
    <TableBetweenHands {...{ course, names }} />
  );
  const clockControls = <ClockControls view={view} link={link} />;
  const recording =
    queue &&
    (current ? (
      <HandStep key={course.hand_number} {...{ queue, current, names, clock, notes }} />
    ) : (
      <OpenStep key={course.hand_number} {...{ view, link, queue, course, names, notes }} />
    ));
  const watching = current ? (
    current.results ? (
      <HandResult {...{ current, names }} />
    ) : (
      <HandProgress hand={current.hand} names={names} clock={isOffline ? undefined : clock} />
    )
  ) : (
    <>
      <ClockFace view={view} now={() => link.now()} />
      <News {...{ view, course }} />
    </>
  );
  return (
    <>
      {!queue && isOffline && <OutOfDate />}
      <TableLayout
        title={meetTerm("handN", { hand: course.positions ? course.hand_number : course.hand_number - 1 })}
        setup={current?.hand.setup ?? nextSetup(course, level)}
        status={status}
        table={table}
        pots={current && <SidePots hand={current.hand} />}
        tools={queue && <Tools {...{ queue, current, names, notes, clockControls }} />}
      >
        {recording ?? watching}
      </TableLayout>
    </>
  );
}

function ClockLine({ view, link, level }: Live & { level: number }) {
  const reading = useClock(view, () => link.now());
  const blinds = view.setup?.settings?.freeze_out?.levels[level - 1];
  if (!reading) return null;
  const left = reading.leftMs !== undefined && duration(reading.leftMs);
  return <p class="clock-line">{joined(blinds && antes(blinds), periodName(reading), left)}</p>;
}

function TableBetweenHands({ course: { seats, positions }, names }: { course: Course; names: Names }) {
  const blindOf = (seat: number) =>
    seat === positions?.small_blind_seat ? "small" : seat === positions?.big_blind_seat ? "big" : undefined;
  return (
    <PokerTable
      button={positions?.button}
      seats={seats.map(({ seat, stack }) => ({
        seat,
        name: names[seat],
        stack: stack || undefined,
        blind: blindOf(seat),
      }))}
    />
  );
}
