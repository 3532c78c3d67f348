import { useState } from "preact/hooks";
import { call } from "../../api";
import { type GetFloorResponse, resolveFlag, type TableFlag } from "../../api/generated/floor";
import { ActionButton, Badge, Button, PlayerName, timeOfDay, words } from "../../ui";
import { AskButton } from "../parts/forms";
import type { SessionProps } from "../parts/sessions";
import type { RulingDraft } from "../rulings/RulingDialog";
import { term, whereabouts } from "../wording/terms";
import { flagName, isUrgent, seals } from "./wording";

const t = words({
  dealtWith: ["Dealt with", "已处理"],
  letStand: ["Let it stand", "维持原状"],
  letStandHint: ["The results stay as they are, and play can go on.", "结果保持不变，牌桌或本场可以继续。"],
  rule: ["Rule", "裁决"],
  blocks: ["Blocks closing", "处理后才能结束本场"],
  allDealtWith: ["Mark {count} as dealt with", "将 {count} 条标为已处理"],
  allHint: [
    "Every amber flag is cleared, and stays in the audit trail. Red ones remain.",
    "所有黄色提示将被清除，并留在审计记录中。红色提示保留。",
  ],
  more: ["Show {count} more", "显示其余 {count} 条"],
});

const FIRST_SHOWN = 4;
const RULING_FOR: Record<string, RulingDraft["kind"]> = {
  dispute: "correct_hand",
  mismatch: "correct_hand",
  paper_differs: "correct_hand",
  bare_result: "correct_hand",
};

interface FlagsProps extends SessionProps {
  flags: TableFlag[];
  /** For the names of those who call. */
  floor: GetFloorResponse;
  onRule: (draft: RulingDraft) => void;
  /** Absent inside the table's own dialog. */
  onOpen?: (table: number) => void;
}

export function Flags({ flags, ...props }: FlagsProps) {
  const [most, setMost] = useState(FIRST_SHOWN);
  const count = Math.min(flags.length - most, 100);
  const minor = flags.filter((flag) => !isUrgent(flag));
  const resolveMinor = async () => {
    const at = { event_id: props.event.event_id, session: props.session.session };
    for (const { table, flag } of minor) await call(resolveFlag, { ...at, table, flag });
  };
  return (
    <>
      <ul class="items">
        {flags.slice(0, most).map((flag) => (
          <Flag key={`${flag.table}/${flag.flag}`} flag={flag} {...props} />
        ))}
      </ul>
      {count > 0 && <Button onClick={() => setMost(most + count)}>{t("more", { count })}</Button>}
      {minor.length > FIRST_SHOWN && (
        <AskButton
          label={t("allDealtWith", { count: minor.length })}
          ask={false}
          explanation={t("allHint")}
          onSubmit={resolveMinor}
          onDone={props.reload}
        />
      )}
    </>
  );
}

function Flag({
  event,
  session,
  floor,
  flag,
  reload,
  onRule,
  onOpen,
}: Omit<FlagsProps, "flags"> & { flag: TableFlag }) {
  const { table, deal, kind, text } = flag;
  const caller = floor.tables.find((one) => one.table === table)?.seats.find((one) => one.seat === flag.seat);
  const resolve = (reason = "") =>
    call(resolveFlag, { event_id: event.event_id, session: session.session, table, flag: flag.flag, reason });
  return (
    <li class={`flag tone-${isUrgent(flag) ? "danger" : "warning"}`}>
      <div class="flag-text">
        {onOpen && (
          <button type="button" class="link flag-table" onClick={() => onOpen(table)}>
            {term("tableN", flag)}
          </button>
        )}
        <strong>{flagName(kind)}</strong> {flag.blocks_closing && <Badge tone="danger">{t("blocks")}</Badge>}
        {caller && (
          <span class="line">
            <PlayerName name={caller.name} wrap />
          </span>
        )}
        <small class="line">
          {[flag.seat && term("seatN", flag), whereabouts({ deal }), timeOfDay(flag.raised_at_ms)]
            .filter(Boolean)
            .join(" · ")}
        </small>
        {(kind === "seal" && seals.find(text)) || text}
      </div>
      <Button size="small" onClick={() => onRule({ kind: RULING_FOR[kind] ?? "foul_deal", table, deal })}>
        {t("rule")}
      </Button>
      {flag.blocks_closing ? (
        <AskButton
          size="small"
          label={t("letStand")}
          explanation={t("letStandHint")}
          onSubmit={resolve}
          onDone={reload}
        />
      ) : (
        <ActionButton size="small" onClick={() => resolve().then(reload)}>
          {t("dealtWith")}
        </ActionButton>
      )}
    </li>
  );
}
