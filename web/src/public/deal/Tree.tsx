import { Cards, classes, Panel, words } from "../../ui";
import type { Deal, Decision, Line } from "../documents";
import { common } from "../wording";
import { did, sizeOf, streetName } from "./actions";

const t = words({
  title: ["Where the tables parted", "各桌的分歧"],
  caption: [
    "Every table starts at the top, and the bar splits wherever they chose differently. Pick a branch to follow it.",
    "所有牌桌从顶端开始，选择不同之处即分叉。点选一条分支即可跟随。",
  ],
  count: ["{count} {did}", "{count} 桌{did}"],
  holding: ["with", "持"],
  step: ["Seat {seat} {did}", "{seat} 号位{did}"],
  end: ["Played this way at:", "这样打的牌桌："],
  none: ["No table played this deal out.", "没有牌桌完整打完这副牌。"],
});

interface TreeProps {
  deal: Deal;
  lines: Line[];
  table: number;
  onTable: (table: number) => void;
}

const branchesOf = (lines: Line[], line: Line) =>
  lines.filter((each) => each.parent !== undefined && lines[each.parent] === line);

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
  return (
    <Panel title={t("title")}>
      <small>{t("caption")}</small>
      <div class="pair tree">
        <Overview {...props} table={followed} />
        <ol class="forks">
          {path.map((line, index) => (
            <li key={index}>
              <Shared steps={line.steps.slice(index ? 1 : 0)} street={index ? (line.steps[0]?.street ?? 0) : 0} />
              <Fork {...props} branches={branchesOf(lines, line)} table={followed} />
            </li>
          ))}
          <li class="row">
            {t("end")}
            {path.at(-1)?.tables.map((each) => (
              <button
                key={each}
                type="button"
                class="branch"
                aria-pressed={each === table}
                onClick={() => onTable(each)}
              >
                {common("table", { table: each })}
              </button>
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
          {`${t("step", { seat: step.seat, did: did(step.kind) })} ${sizeOf(step)}`.trim()}
        </span>
      ))}
    </p>
  );
}

function Fork({ deal, lines, branches, table, onTable }: TreeProps & { branches: Line[] }) {
  // An empty seat at some tables can make it another player's turn.
  const turns = branches.flatMap((line) => line.steps.slice(0, 1));
  const seats = [...new Map(turns.map((step) => [step.seat, step.street]))];
  return seats.map(([seat, street]) => (
    <div key={seat} class="fork">
      <p class="row">
        <strong>{common("seat", { seat })}</strong>
        {deal.hole_cards?.[seat] && (
          <>
            {t("holding")} <Cards cards={deal.hole_cards[seat]} size="small" />
          </>
        )}
        <small>{streetName(street)}</small>
      </p>
      <div class="row">
        {branches.map((line) => {
          const [step] = line.steps;
          return (
            step?.seat === seat && (
              <button
                key={line.tables[0]}
                type="button"
                class="branch"
                aria-pressed={line.tables.includes(table)}
                onClick={() => onTable(typicalTable(lines, line))}
              >
                <i class={`did-${step.kind}`} />
                {t("count", { count: line.tables.length, did: did(step.kind) })} <span>{sizeOf(step)}</span>
              </button>
            )
          );
        })}
      </div>
    </div>
  ));
}
