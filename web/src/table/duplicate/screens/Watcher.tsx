import { Button, Notice, useHasPassed, words } from "../../../ui";
import { HandProgress, OutOfDate } from "../../play/Watching";
import type { Desk } from "../desk";
import { hasRecorderLeft, mayAnswer, recorderLeaseEndMs } from "../presence";
import { namesOn } from "../seating";
import type { Situation } from "../situation";
import { DealLayout } from "./DealLayout";
import { Irregularities } from "./Irregularities";
import { OtherTables, seesOthers } from "./OtherTables";
import { Points } from "./Points";
import { ConfirmOrDispute, Result } from "./ResultStep";
import { HaltNotice, haltOf } from "./Waits";

const t = words({
  nextDeal: ["Next: deal {deal}", "接下来：第 {deal} 副"],
  recorderAway: ["The recorder’s device is out of reach", "记录员的设备已断开连接"],
  goByRecorder: [
    "This screen may be behind. Go by the recorder’s, and confirm results there.",
    "此屏幕的内容可能已过时。请以记录员的屏幕为准，并在那里确认结果。",
  ],
  disputeLast: ["Dispute deal {deal}", "对第 {deal} 副有异议"],
});

interface WatcherProps {
  desk: Desk;
  situation: Situation;
}

/** The dealer's tablet and the table display. The last hand stays up until the next is dealt. */
export function Watcher({ desk, situation }: WatcherProps) {
  const { current, previous, view, isOffline } = situation;
  const isDealer = desk.link.pass.role === "dealer" && view.phase !== "closed";
  const shown = current?.hand || !previous?.hand ? current : previous;
  const hasLeft = !!current && view.phase !== "closed" && hasRecorderLeft(view);
  const isRecorderAway = useHasPassed(desk.link.onThisDevice(recorderLeaseEndMs(view))) || hasLeft;
  const mayDispute = mayAnswer(view, desk.link.pass.role) && (view.phase === "open" || view.phase === "paused");
  const tools = (
    <>
      {seesOthers(situation) && <OtherTables link={desk.link} situation={situation} />}
      {mayDispute && shown?.status === "confirmed" && (
        <Button onClick={() => desk.disputing.set(shown.deal)}>{t("disputeLast", { deal: shown.deal })}</Button>
      )}
      {isDealer && <Irregularities desk={desk} situation={situation} />}
    </>
  );
  return (
    <>
      {isOffline && <OutOfDate />}
      {!isOffline && isRecorderAway && (
        <Notice tone="warning" title={t("recorderAway")}>
          {t("goByRecorder")}
        </Notice>
      )}
      <DealLayout situation={situation} shown={shown ?? previous} tools={tools}>
        {current?.hand ? (
          <InPlay desk={desk} situation={situation} isStale={isOffline || isRecorderAway} />
        ) : (
          <BetweenDeals situation={situation} />
        )}
        <Points situation={situation} />
      </DealLayout>
    </>
  );
}

function InPlay({ desk, situation: { view, current, names, clock }, isStale }: WatcherProps & { isStale: boolean }) {
  const hand = current?.hand;
  if (!hand) return null;
  if (current.results) {
    return (
      <>
        <Result replayed={current} names={names} />
        {mayAnswer(view, desk.link.pass.role) && !isStale && <ConfirmOrDispute desk={desk} deal={current.deal} />}
      </>
    );
  }
  return <HandProgress {...{ hand, names }} clock={isStale ? undefined : clock} />;
}

function BetweenDeals({ situation }: { situation: Situation }) {
  const { current, previous, setup } = situation;
  const halt = haltOf(situation);
  return (
    <>
      {halt ? (
        <HaltNotice halt={halt} />
      ) : (
        <p class="seal">
          <strong>{t("nextDeal", { deal: current?.deal ?? 0 })}</strong>
        </p>
      )}
      {previous?.results && previous.status !== "confirmed" && (
        <Result replayed={previous} names={namesOn(setup, previous.deal)} />
      )}
    </>
  );
}
