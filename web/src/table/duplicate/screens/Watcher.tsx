import { words } from "../../../ui";
import { HandProgress, OutOfDate } from "../../play/Watching";
import type { Desk } from "../desk";
import { namesOn } from "../seating";
import type { Situation } from "../situation";
import { DealLayout } from "./DealLayout";
import { Irregularities } from "./Irregularities";
import { OtherTables } from "./OtherTables";
import { Points } from "./Points";
import { ConfirmOrDispute, Result } from "./ResultStep";
import { HaltNotice, haltOf } from "./Waits";

const t = words({
  nextDeal: ["Next: deal {deal}", "接下来：第 {deal} 副"],
});

interface WatcherProps {
  desk: Desk;
  situation: Situation;
}

/** The dealer's tablet and the table display. The last hand stays up until the next is dealt. */
export function Watcher({ desk, situation }: WatcherProps) {
  const { current, previous, view, setup, isOffline } = situation;
  const isDealer = desk.link.pass.role === "dealer" && view.phase !== "closed";
  const shown = current?.hand || !previous?.hand ? current : previous;
  const seesOthers = setup.rules.tables_see_results && !setup.rules.scoreboard_hidden && view.released_through > 0;
  const tools = (
    <>
      {seesOthers && <OtherTables link={desk.link} situation={situation} />}
      {isDealer && <Irregularities desk={desk} situation={situation} />}
    </>
  );
  return (
    <>
      {isOffline && <OutOfDate />}
      <DealLayout situation={situation} shown={shown ?? previous} tools={tools}>
        {current?.hand ? <InPlay desk={desk} situation={situation} /> : <BetweenDeals situation={situation} />}
        <Points situation={situation} />
      </DealLayout>
    </>
  );
}

function InPlay({ desk, situation: { current, names, clock, isOffline } }: WatcherProps) {
  const hand = current?.hand;
  if (!hand) return null;
  if (current.results) {
    return (
      <>
        <Result replayed={current} names={names} />
        {desk.link.pass.role === "dealer" && !isOffline && <ConfirmOrDispute key={current.head} desk={desk} />}
      </>
    );
  }
  return <HandProgress {...{ hand, names }} clock={isOffline ? undefined : clock} />;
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
