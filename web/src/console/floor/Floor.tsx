import { useState } from "preact/hooks";
import type { FloorTable, GetFloorResponse } from "../../api/generated/floor";
import { classes, duration, Loaded, Panel, words } from "../../ui";
import { Choices } from "../parts/Frame";
import { useFloor } from "../parts/following";
import { isNight } from "../parts/kinds";
import type { SessionProps } from "../parts/sessions";
import { RulingDialog, type RulingDraft } from "../rulings/RulingDialog";
import { term } from "../wording/terms";
import { Flags } from "./Flags";
import { TableDialog } from "./TableDialog";
import { isUrgent, MARKS, type Sign, signsOf } from "./wording";
import "./floor.css";

const t = words({
  tables: ["Tables", "牌桌"],
  flags: ["For your attention", "需要处理"],
  clock: ["Session’s clock", "本场用时"],
  roundClock: ["Round’s clock", "本轮用时"],
  released: ["Deals finished by all", "各桌都已打完"],
  slowest: ["Slowest tables", "最慢的牌桌"],
  named: ["{count|Table|Tables} {tables}", "{tables} 号桌"],
  andMore: ["{tables} and {count} more", "{tables} 及另外 {count} 桌"],
  all: ["All ({count})", "全部（{count}）"],
  danger: ["Need you ({count})", "需要你（{count}）"],
  warning: ["Check ({count})", "留意（{count}）"],
  info: ["Waiting ({count})", "等待中（{count}）"],
  good: ["Finished ({count})", "已打完（{count}）"],
  none: ["No table.", "没有这样的牌桌。"],
  compact: [
    "Each square has the table’s number, and under it the deal reached.",
    "每个方格上方是桌号，下方是打到第几副。",
  ],
});

const COMPACT_ABOVE_TABLES = 60;
const SLOWEST_NAMED = 3;
const FILTERS = ["danger", "warning", "info", "good"] as const;

export function Floor(props: SessionProps) {
  const load = useFloor(props.event, props.session);
  const [opened, open] = useState(0);
  const [ruling, rule] = useState<RulingDraft>();
  const reload = () => {
    load.reload();
    props.reload();
  };
  const shared = { ...props, reload, onRule: rule };
  return (
    <Loaded load={load}>
      {(floor) => {
        const table = floor.tables.find((one) => one.table === opened);
        const flags = [...floor.flags].sort((one, other) => Number(isUrgent(other)) - Number(isUrgent(one)));
        return (
          <div class={classes("floor", flags.length > 0 && "floor-with-flags")}>
            {flags.length > 0 && (
              <Panel title={t("flags")} class="floor-flags">
                <Flags {...shared} floor={floor} flags={flags} onOpen={open} />
              </Panel>
            )}
            <Panel>
              <Progress floor={floor} clock={t(isNight(props.event) ? "roundClock" : "clock")} />
              <Tiles floor={floor} onOpen={open} />
            </Panel>
            {table && <TableDialog {...shared} floor={floor} table={table} onClose={() => open(0)} />}
            {ruling && <RulingDialog {...shared} draft={ruling} onClose={() => rule(undefined)} />}
          </div>
        );
      }}
    </Loaded>
  );
}

function Progress({ floor, clock }: { floor: GetFloorResponse; clock: string }) {
  const least = Math.min(...floor.tables.map((table) => table.deals_finished));
  const slowest = floor.tables.filter((table) => table.deals_finished === least).map((table) => table.table);
  const tables = slowest.slice(0, SLOWEST_NAMED).join(", ");
  const count = slowest.length - SLOWEST_NAMED;
  return (
    <dl class="gauges">
      <div>
        <dt>{clock}</dt>
        <dd>
          {duration(floor.played_ms)} / {duration(floor.planned_ms)}
          <progress aria-label={clock} value={floor.played_ms} max={floor.planned_ms} />
        </dd>
      </div>
      <div>
        <dt>{t("released")}</dt>
        <dd>
          {floor.released_through} / {floor.deals}
          <progress aria-label={t("released")} value={floor.released_through} max={floor.deals} />
        </dd>
      </div>
      {slowest.length < floor.tables.length && (
        <div>
          <dt>{t("slowest")}</dt>
          <dd>{count > 0 ? t("andMore", { tables, count }) : t("named", { tables, count: slowest.length })}</dd>
        </div>
      )}
    </dl>
  );
}

function Tiles({ floor, onOpen }: { floor: GetFloorResponse; onOpen: (table: number) => void }) {
  const [filter, setFilter] = useState("all");
  const tiles = floor.tables.map((table) => {
    const flags = table.open_flags ? floor.flags.filter((flag) => flag.table === table.table) : [];
    return { table, signs: signsOf(table, flags, floor.now_ms) };
  });
  const having = (tone: string) =>
    tiles.filter(({ signs }) => tone === "all" || signs.some((sign) => sign.tone === tone));
  const filters = FILTERS.map((tone) => [tone, `${MARKS[tone]} ${t(tone, { count: having(tone).length })}`] as const);
  const shown = having(filter);
  const isCompact = shown.length > COMPACT_ABOVE_TABLES;
  return (
    <>
      <Choices<string>
        value={filter}
        onChange={setFilter}
        options={[["all", t("all", { count: tiles.length })], ...filters]}
      />
      {isCompact && <small>{t("compact")}</small>}
      {!shown.length && <p class="empty">{t("none")}</p>}
      <ul class={classes("tiles", isCompact && "tiles-compact")} aria-label={t("tables")}>
        {shown.map(({ table, signs }) => (
          <li key={table.table}>
            <Tile table={table} signs={signs} deals={floor.deals} isCompact={isCompact} onOpen={onOpen} />
          </li>
        ))}
      </ul>
    </>
  );
}

interface TileProps {
  table: FloorTable;
  signs: [Sign, ...Sign[]];
  deals: number;
  isCompact: boolean;
  onOpen: (table: number) => void;
}

function Tile({ table, signs, deals, isCompact, onOpen }: TileProps) {
  const [{ tone, mark, text }, ...more] = signs;
  const deal = table.deal ? term("dealN", table) : "";
  const label = [term("tableN", table), deal, ...signs.map((sign) => sign.text)].filter(Boolean).join(", ");
  const hidden = more.filter((sign) => sign.tone === "danger" || sign.tone === "warning").length;
  return (
    <button
      type="button"
      class={`tile tone-${tone}`}
      style={{ "--done": `${(100 * table.deals_finished) / deals}%` }}
      title={label}
      onClick={() => onOpen(table.table)}
    >
      <span class="visually-hidden">{label}</span>
      <span class="tile-head" aria-hidden="true">
        <strong>{table.table}</strong>
        <span>{isCompact ? `${mark}${table.deal || ""}` : deal}</span>
      </span>
      {!isCompact && (
        <span class="tile-sign" aria-hidden="true">
          {mark} {text} {hidden > 0 && `+${hidden}`}
        </span>
      )}
    </button>
  );
}
