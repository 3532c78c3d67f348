import { Notice, words } from "../../../ui";
import { HandLog } from "../../play/HandLog";
import { Turn } from "../../play/Turn";
import { streetName } from "../../play/wording";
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
  nextStreet: ["Next: {street}", "接下来：{street}"],
  showdown: ["Showdown", "摊牌"],
  behind: ["This screen is out of date", "此屏幕的内容已过时"],
  goByRecorder: [
    "It has lost the server. Go by the recorder’s screen, and confirm results there.",
    "与服务器的连接已断开。请以记录员的屏幕为准，并在那里确认结果。",
  ],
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
      {isOffline && (
        <Notice tone="warning" title={t("behind")}>
          {t("goByRecorder")}
        </Notice>
      )}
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
  return (
    <>
      {hand.actor && <Turn seat={hand.actor} name={names[hand.actor]} clock={isOffline ? undefined : clock} />}
      {hand.phase === "dealing" && <h2>{t("nextStreet", { street: streetName(hand.street + 1) })}</h2>}
      {hand.phase === "showdown" && <h2>{t("showdown")}</h2>}
      <HandLog hand={hand} />
    </>
  );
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
