import { useState } from "preact/hooks";
import { Refusal } from "../../../api/refusal";
import { Button, DataTable, Dialog, Notice, problemText, words } from "../../../ui";
import { LinkNotices } from "../../LinkNotices";
import { type Entry, entriesIn } from "../copy";
import type { Desk } from "../desk";
import { exitOf, lastDealOf } from "../seating";
import type { Situation } from "../situation";
import { PassedDeals, WrongWinners } from "./DealNotices";
import { commandLine } from "./wording";

const t = words({
  rejected: ["{count} {count|entry|entries} did not count", "{count} 条记录未生效"],
  setAside: ["The director has been sent them.", "这些记录已转交裁判长。"],
  compare: ["Compare the screen with the table before going on.", "继续之前，请核对屏幕与牌桌是否一致。"],
  list: ["List them", "查看明细"],
  understood: ["Understood", "知道了"],
  deal: ["Deal", "牌局"],
  entry: ["Entry", "记录"],
  why: ["Why", "原因"],
  three_stacks: ["{name} (seat {seat}) is out under the three-stack rule", "{name}（{seat} 号位）因三倍筹码规则出局"],
  withdrawn: ["{name} (seat {seat}) has been withdrawn", "{name}（{seat} 号位）已退赛"],
  emptyFrom: [
    "The seat is empty from deal {deal}. Its cards are still dealt, and are dead.",
    "自第 {deal} 副起该座位为空位。照常发牌，但为死牌。",
  ],
});

const reason = ({ problem }: Entry) => (problem ? problemText(new Refusal(409, problem)) : "");

export function RejectedList({ entries }: { entries: readonly Entry[] }) {
  const columns = [
    { title: t("deal"), cell: (entry: Entry) => entry.command.deal },
    { title: t("entry"), cell: (entry: Entry) => commandLine(entry.command) },
    { title: t("why"), cell: reason },
  ];
  return <DataTable label={t("rejected", { count: entries.length })} rows={entries} columns={columns} />;
}

function Rejected({ desk }: { desk: Desk }) {
  const [isListed, setListed] = useState(false);
  const entries = entriesIn(desk.link.copy, "rejected");
  const [first] = entries;
  if (!first) return null;
  const title = t("rejected", { count: entries.length });
  const actions = (
    <>
      {entries.length > 1 && <Button onClick={() => setListed(true)}>{t("list")}</Button>}
      <Button onClick={() => desk.markRejectedAsRead()}>{t("understood")}</Button>
    </>
  );
  return (
    <>
      <Notice tone="danger" title={title} actions={actions}>
        <p>
          <strong>{commandLine(first.command)}</strong> · {reason(first)}
        </p>
        {entries.some((entry) => entry.setAside) && t("setAside")} {t("compare")}
      </Notice>
      {isListed && (
        <Dialog wide title={title} onClose={() => setListed(false)}>
          <RejectedList entries={entries} />
        </Dialog>
      )}
    </>
  );
}

/** Told until the first deal without the player is over. */
function Exits({ situation: { setup, current } }: { situation: Situation }) {
  return setup.seatings.map(({ player, last_deal }) => {
    const exit = exitOf(setup, player?.player_id);
    const deal = exit ? lastDealOf(exit) + 1 : 0;
    if (!player || !exit || (current?.deal ?? setup.rules.deals + 1) > deal || (last_deal && last_deal < deal - 1))
      return null;
    return (
      <Notice
        key={player.player_id}
        tone="warning"
        title={t(exit.reason === "withdrawn" ? "withdrawn" : "three_stacks", { name: player.name, seat: player.seat })}
      >
        {current && t("emptyFrom", { deal })}
      </Notice>
    );
  });
}

/** What must be seen whatever the table is doing. */
export function Notices({ desk, situation }: { desk: Desk; situation?: Situation }) {
  const { pass, state, copy } = desk.link;
  return (
    <>
      <LinkNotices pass={pass} state={state.value} waiting={entriesIn(copy, "waiting").length} />
      <Rejected desk={desk} />
      {situation && <WrongWinners situation={situation} />}
      {situation && pass.role === "recorder" && <PassedDeals desk={desk} situation={situation} />}
      {situation && <Exits situation={situation} />}
    </>
  );
}
