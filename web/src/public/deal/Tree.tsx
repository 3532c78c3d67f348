import type { ComponentChildren } from "preact";
import { Cards, classes, locale, Panel, words } from "../../ui";
import type { Deal, DealDocument, Decision, Line } from "../documents";
import { common } from "../wording";
import { did, sizeOf, streetName, withSize } from "./actions";
import { emptySeats, endedAt, type Turn, turnsOf } from "./turns";

const t = words({
  title: ["Where the tables parted", "各桌的分歧"],
  caption: [
    "Every table starts at the top, and the bar splits wherever they chose differently. Pick a branch to follow it.",
    "所有牌桌从顶端开始，选择不同之处即分叉。点选一条分支即可跟随。",
  ],
  count: ["{count} {did}", "{count} 桌{did}"],
  holding: ["with", "持"],
  step: ["Seat {seat} {did}", "{seat} 号位{did}"],
  emptyAt: ["{count} had {many|seat|seats} {seats} empty", "{count} 桌的 {seats} 号位无人"],
  passed: [
    "{many|Seat|Seats} {seats} {many|is|are} empty here, so the turn passes on.",
    "{seats} 号位无人，轮到下一位。",
  ],
  elsewhere: ["At {count} {count|table|tables}, {otherwise}", "{count} 桌{otherwise}"],
  turn: ["seat {seat} was to act", "轮到 {seat} 号位"],
  over: ["the hand was over", "到此结束"],
  end: ["Played this way at:", "这样打的牌桌："],
  none: ["No table played this deal out.", "没有牌桌完整打完这副牌。"],
});

interface TreeProps {
  deal: Deal;
  hands: DealDocument["hands"];
  lines: Line[];
  table: number;
  onTable: (table: number) => void;
}

const branchesOf = (lines: Line[], line: Line) =>
  lines.filter((each) => each.parent !== undefined && lines[each.parent] === line);

const seatList = (seats: number[]) => new Intl.ListFormat(locale()).format(seats.map(String));

/** A table that went on in the most usual way from here. */
export function typicalTable(lines: Line[], line: Line): number {
  const [next] = branchesOf(lines, line);
  return next ? typicalTable(lines, next) : (line.tables[0] ?? 1);
}

export function Tree(props: TreeProps) {
  const { lines, table, onTable } = props;
  const [root] = lines;
  if (!root) return <p class="empty">{t("none")}</p>;
  const followed = root.tables.includes(table) ? table : typicalTable(lines, root);
  const path = lines.filter((line) => line.tables.includes(followed));
  const last = path.at(-1) ?? root;
  const ended = endedAt(last, branchesOf(lines, last));
  const alike = ended.length ? ended : last.tables;
  return (
    <Panel title={t("title")}>
      <small>{t("caption")}</small>
      <div class="pair tree">
        <Overview {...props} table={followed} />
        <ol class="forks">
          {path.map((line, index) => (
            <li key={index}>
              <Shared steps={line.steps.slice(index ? 1 : 0)} street={index ? (line.steps[0]?.street ?? 0) : 0} />
              <Fork {...props} line={line} table={followed} />
            </li>
          ))}
          <li class="row">
            {t("end")}
            {alike.map((each) => (
              <Branch key={each} isFollowed={each === table} onClick={() => onTable(each)}>
                {common("table", { table: each })}
              </Branch>
            ))}
          </li>
        </ol>
      </div>
    </Panel>
  );
}

/** The whole tree at a glance. The list beside it offers the same choices to a keyboard or screen reader. */
function Overview({ lines, table, onTable }: TreeProps) {
  const draw = (line: Line) => {
    const first = line.parent === undefined ? undefined : line.steps[0];
    const share = line.tables.length / (lines[0]?.tables.length ?? 1);
    const text =
      first &&
      `${t("step", { seat: first.seat, did: did(first.kind) })} · ${common("tableCount", { count: line.tables.length })}`;
    return (
      <div key={line.tables[0]} style={{ flexGrow: line.tables.length }}>
        <button
          type="button"
          tabIndex={-1}
          class={classes(`did-${first?.kind ?? "start"}`, line.tables.includes(table) && "followed")}
          title={text}
          onClick={() => onTable(typicalTable(lines, line))}
        >
          {!first
            ? common("tableCount", { count: line.tables.length })
            : share > 0.55
              ? text
              : share > 0.06 && line.tables.length}
        </button>
        <div>{branchesOf(lines, line).map(draw)}</div>
      </div>
    );
  };
  return (
    <div class="overview" aria-hidden="true">
      {lines[0] && draw(lines[0])}
      <p class="row legend">
        {(["fold", "check", "call", "raise", "all_in"] as const).map((kind) => (
          <small key={kind}>
            <i class={`did-${kind}`} /> {kind === "raise" ? `${did("bet")} / ${did("raise")}` : did(kind)}
          </small>
        ))}
      </p>
    </div>
  );
}

function Shared({ steps, street }: { steps: Decision[]; street: number }) {
  if (!steps.length) return null;
  return (
    <p class="shared">
      {steps.map((step, index) => (
        <span key={index}>
          {step.street !== (steps[index - 1]?.street ?? street) && <strong>{streetName(step.street)} </strong>}
          {t("step", { seat: step.seat, did: withSize(did(step.kind), step) })}
        </span>
      ))}
    </p>
  );
}

function Fork({ deal, hands, lines, line, table, onTable }: TreeProps & { line: Line }) {
  const branches = branchesOf(lines, line);
  const turns = turnsOf(hands, line, branches);
  const ended = endedAt(line, branches);
  const isFollowed = (turn: Turn) => turn.branches.some((branch) => branch.tables.includes(table));
  const followed = turns.find(isFollowed) ?? turns[0];
  if (!followed) return null;
  const follow = (branch: Line) => onTable(typicalTable(lines, branch));
  const aside = (tables: number[], otherwise: string) => {
    const seats = emptySeats(hands, tables, line.tables);
    const count = tables.length;
    return seats.length
      ? t("emptyAt", { count, seats: seatList(seats), many: seats.length })
      : t("elsewhere", { count, otherwise });
  };
  return (
    <div class="fork">
      {followed.empty.length > 0 && (
        <small>{t("passed", { seats: seatList(followed.empty), many: followed.empty.length })}</small>
      )}
      <p class="row">
        <strong>{common("seat", { seat: followed.seat })}</strong>
        {deal.hole_cards?.[followed.seat] && (
          <>
            {t("holding")} <Cards cards={deal.hole_cards[followed.seat] ?? []} size="small" />
          </>
        )}
        <small>{streetName(followed.street)}</small>
      </p>
      <div class="row">
        {followed.branches.map((branch) => {
          const [step] = branch.steps;
          return (
            step && (
              <Branch key={branch.tables[0]} isFollowed={branch.tables.includes(table)} onClick={() => follow(branch)}>
                <i class={`did-${step.kind}`} />
                {t("count", { count: branch.tables.length, did: did(step.kind) })} <span>{sizeOf(step)}</span>
              </Branch>
            )
          );
        })}
        {turns
          .filter((turn) => turn !== followed)
          .map(({ seat, branches: [first, ...rest] }) => {
            const tables = [first, ...rest].flatMap((branch) => branch?.tables ?? []);
            return (
              <Branch key={tables[0]} isFollowed={false} onClick={() => first && follow(first)}>
                <span>{aside(tables, t("turn", { seat }))}</span>
              </Branch>
            );
          })}
        {ended.length > 0 && (
          <Branch isFollowed={ended.includes(table)} onClick={() => onTable(ended[0] ?? table)}>
            <span>{aside(ended, t("over"))}</span>
          </Branch>
        )}
      </div>
    </div>
  );
}

function Branch(props: { isFollowed: boolean; onClick: () => void; children: ComponentChildren }) {
  return (
    <button type="button" class="branch" aria-pressed={props.isFollowed} onClick={props.onClick}>
      {props.children}
    </button>
  );
}
