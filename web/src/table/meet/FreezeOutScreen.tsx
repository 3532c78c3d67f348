import { useEffect, useMemo } from "preact/hooks";
import type { ContestView } from "../../api/generated/contest_views";
import { ClockControls } from "../../meet/ClockControls";
import { ClockFace, periodName, useClock } from "../../meet/ClockFace";
import { readClock } from "../../meet/clock";
import type { Live } from "../../meet/link";
import { antes, joined, meetTerm, playerName } from "../../meet/wording";
import { Badge, duration, PokerTable, ProblemNotice, useNow, useObservable, words } from "../../ui";
import type { Hand } from "../betting/hand";
import { pots } from "../betting/pots";
import { HandLog } from "../play/HandLog";
import { HandTable } from "../play/HandTable";
import { TableLayout } from "../play/TableLayout";
import type { Names } from "../play/wording";
import type { ScreenProps } from "./ContestTable";
import { HandResult, HandStep } from "./HandStep";
import { OpenStep } from "./OpenStep";
import { CommandQueue } from "./queue";
import { nextSetup, replay } from "./replay";
import { Tools } from "./Tools";

const t = words({
  main: ["Main pot {amount}: seats {seats}", "主池 {amount}：{seats} 号位"],
  side: ["Side pot {amount}: seats {seats}", "边池 {amount}：{seats} 号位"],
  kept: ["Offline: finish this hand, its entries are kept", "离线中：请记完这手牌，记录已存在本机"],
});

function namesOf(view: ContestView): Names {
  const seated = view.freeze_out?.seats.filter(({ stack }) => stack) ?? [];
  return Object.fromEntries(seated.map(({ seat, player_id }) => [seat, playerName(view, player_id)]));
}

/** The duplicate recorder's screen, with stacks that carry on and cards that the recorder enters. */
export function FreezeOutScreen({ view, link, pass }: ScreenProps) {
  const records = pass.role === "recorder";
  const queue = useMemo(() => new CommandQueue(link), [link]);
  useEffect(() => {
    if (records) void queue.send();
    return () => queue.stop();
  }, [queue]);
  const waiting = useObservable(queue.waiting);
  const refusal = useObservable(queue.refusal);
  useNow();
  const level = readClock(view, link.now())?.level ?? 1;
  const current = replay(view, records ? queue.ahead : []);
  const names = namesOf(view);
  const status = (
    <>
      {records && current && !!link.state.value.trouble && <Badge tone="warning">{t("kept")}</Badge>}
      <ClockLine view={view} link={link} level={current?.entries[0]?.level ?? level} />
    </>
  );
  const table = (
    <div data-waiting={waiting.length}>
      {current ? (
        <HandTable seatCount={view.freeze_out?.seats.length ?? 0} names={names} {...current} idle={!!current.results} />
      ) : (
        <TableBetweenHands view={view} names={names} />
      )}
      {current && <SidePots hand={current.hand} />}
    </div>
  );
  const clockControls = <ClockControls view={view} link={link} />;
  return (
    <TableLayout
      title={meetTerm("handN", { hand: view.freeze_out?.hand_number ?? 1 })}
      setup={current?.hand.setup ?? nextSetup(view, level)}
      status={status}
      table={table}
      tools={records && <Tools {...{ queue, current, names, clockControls }} />}
    >
      <ProblemNotice error={refusal} />
      {records && current && <HandStep key={view.freeze_out?.hand_number} {...{ queue, current, names }} />}
      {records && !current && <OpenStep {...{ view, link, queue, names }} />}
      {!records && <ClockFace view={view} now={() => link.now()} />}
      {!records &&
        current &&
        (current.results ? <HandResult {...{ current, names }} /> : <HandLog hand={current.hand} />)}
    </TableLayout>
  );
}

function ClockLine({ view, link, level }: Live & { level: number }) {
  const reading = useClock(view, () => link.now());
  const blinds = view.setup?.settings?.freeze_out?.levels[level - 1];
  if (!reading) return null;
  const left = reading.leftMs !== undefined && duration(reading.leftMs);
  return <p class="clock-line">{joined(blinds && antes(blinds), periodName(reading), left)}</p>;
}

function TableBetweenHands({ view, names }: { view: ContestView; names: Names }) {
  const { seats = [], positions } = view.freeze_out ?? {};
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

function SidePots({ hand }: { hand: Hand }) {
  const all = pots(hand);
  if (all.length < 2) return null;
  return (
    <p class="row meet-centred side-pots">
      {all.map(({ amount, seats }, at) => (
        <Badge key={at} tone="info">
          {t(at ? "side" : "main", { amount, seats: [...seats].sort((a, b) => a - b).join(", ") })}
        </Badge>
      ))}
    </p>
  );
}
