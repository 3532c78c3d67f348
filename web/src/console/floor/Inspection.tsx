import { useState } from "preact/hooks";
import { call } from "../../api";
import type { Command, TableHand } from "../../api/generated/commands";
import { type InspectTableResponse, inspectTable } from "../../api/generated/floor";
import type { TableSetup } from "../../api/generated/table";
import { Badge, Button, chips, Form, locale, Notice, NumberField, PokerTable, signed, words } from "../../ui";
import { ReasonField, useFields } from "../parts/forms";
import { range, type SessionProps, seatedAt } from "../parts/sessions";
import { remarkText } from "../wording/remarks";
import { term } from "../wording/terms";

const t = words({
  warning: [
    "You will see this table’s cards and chips, perhaps of a deal that others have yet to play. Your look goes into the audit trail.",
    "你将看到该桌的牌和筹码，其他牌桌可能还没打这副牌。这次查看会记入审计记录。",
  ],
  look: ["Look, on the record", "查看并记录在案"],
  another: ["Look at another deal", "查看另一副"],
  nothing: ["The table has entered nothing for this deal.", "该桌还没有录入这副牌。"],
  entries: ["Entries", "记录"],
  undone: ["Undone", "已撤销"],
  ruled: ["By ruling", "裁决"],
  offline: ["Offline", "离线"],
  setAside: ["Entries that were set aside, and do not count", "被搁置、不计入的录入"],
});

const commands = words({
  open: ["Deal opened", "开始牌局"],
  fold: ["Fold", "弃牌"],
  check: ["Check", "过牌"],
  call: ["Call", "跟注"],
  bet: ["Bet", "下注"],
  raise: ["Raise to", "加注到"],
  all_in: ["All-in", "全下"],
  time_called: ["Time called", "超时"],
  street_dealt: ["Next street dealt", "发出下一轮公共牌"],
  show: ["Shows", "亮牌"],
  muck: ["Mucks", "盖牌"],
  kill: ["Hand killed", "判为死牌"],
  exposed: ["Card exposed", "露牌"],
  propose: ["Result proposed", "提交结果"],
  bare_result: ["Bare result", "仅录结果"],
  undo: ["Undo", "撤销"],
  confirm: ["Confirmed", "已确认"],
  dispute: ["Disputed", "提出异议"],
  fouled: ["Fouled", "作废"],
  claim: ["Recorder joined", "记录设备接入"],
  names_checked: ["Names checked", "已核对姓名"],
  call_director: ["Director called", "呼叫裁判长"],
  board_differs: ["The board differs", "公共牌不符"],
  seal_broken: ["Seal broken", "封条破损"],
});

function commandText({ kind, seat, amount, text, chips: results }: Command): string {
  const parts = [
    seat && `${term("seatN", { seat })}:`,
    commands.find(kind) ?? kind,
    amount && chips(amount),
    ...results.map(signed),
    text,
  ];
  return parts.filter(Boolean).join(" ");
}

interface InspectionProps extends SessionProps {
  table: number;
  deal: number;
  /** The last that this director may look at. */
  lastDeal: number;
}

export function Inspection({ event, session, table, deal, lastDeal }: InspectionProps) {
  const [values, field] = useFields({ deal, reason: "" });
  const [seen, setSeen] = useState<InspectTableResponse>();
  const look = async () =>
    setSeen(await call(inspectTable, { event_id: event.event_id, session: session.session, table, ...values }));
  if (!seen) {
    return (
      <Form onSubmit={look} submitLabel={t("look")}>
        <Notice tone="warning">{t("warning")}</Notice>
        <div class="figures">
          <NumberField label={term("deal")} min={1} max={lastDeal} {...field("deal")} />
          <ReasonField {...field("reason")} />
        </div>
      </Form>
    );
  }
  return (
    <div class="stack">
      <div class="row">
        <h3 class="grow">{term("dealN", values)}</h3>
        <Button size="small" onClick={() => setSeen(undefined)}>
          {t("another")}
        </Button>
      </div>
      {seen.hands.length === 0 && <p class="empty">{t("nothing")}</p>}
      {seen.hands.map((hand) => seen.setup && <Hand key={hand.deal} hand={hand} setup={seen.setup} table={table} />)}
      {seen.set_aside.length > 0 && (
        <Notice tone="warning" title={t("setAside")}>
          {seen.set_aside.map(({ command, problem }, index) => (
            <p key={index}>
              {command && `${term("dealN", command)} · ${commandText(command)}`}{" "}
              <small>{problem && remarkText(problem)}</small>
            </p>
          ))}
        </Notice>
      )}
    </div>
  );
}

function Hand({ hand, setup, table }: { hand: TableHand; setup: TableSetup; table: number }) {
  const players = seatedAt(setup, table, hand.deal);
  const seats = range(1, setup.rules?.seats ?? 0).map((seat) => {
    const isAveraged = hand.averaged_seats.includes(seat);
    const name = players.find((player) => player.seat === seat)?.name;
    return {
      seat,
      name,
      cards: hand.shown.find((shown) => shown.seat === seat)?.cards,
      result: isAveraged || name === undefined ? undefined : hand.chips[seat - 1],
      note: isAveraged ? term("average") : undefined,
      toAct: seat === hand.seat_to_act,
    };
  });
  return (
    <div class="inspected">
      <PokerTable seats={seats} button={setup.deals[hand.deal - 1]?.button} board={hand.board} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ol class="hand-entries" tabIndex={0} aria-label={t("entries")}>
        {hand.entries.map(({ command, at_ms, undone, ruled }, index) => (
          <li key={index}>
            <small>{new Date(at_ms).toLocaleTimeString(locale())}</small>{" "}
            {command && (undone ? <s>{commandText(command)}</s> : commandText(command))}{" "}
            {undone && <Badge tone="warning">{t("undone")}</Badge>}
            {ruled && <Badge tone="info">{t("ruled")}</Badge>}
            {command?.offline && <Badge>{t("offline")}</Badge>}
          </li>
        ))}
      </ol>
    </div>
  );
}
