import { useEffect, useState } from "preact/hooks";
import { Badge, Button, type DrawnSeat, Panel, PokerTable, SelectField, words } from "../../ui";
import { choose, queryNumber } from "../address";
import type { Deal, DealDocument, Hand, Session } from "../documents";
import { common } from "../wording";
import { did, stepKind, stepText, streetName } from "./actions";
import { blindSeats, type Moment, momentOf, sharedSteps } from "./replay";

const t = words({
  title: ["Step through a hand", "逐步回放"],
  other: ["Beside", "对比"],
  nobody: ["No other table", "不对比"],
  back: ["Back", "上一步"],
  next: ["Next", "下一步"],
  play: ["Play", "播放"],
  pause: ["Pause", "暂停"],
  step: ["Step", "步骤"],
  parting: ["First difference", "首个分歧"],
  start: ["The blinds are posted.", "盲注已下。"],
  result: ["The result", "结果"],
  acted: ["Seat {seat}, {name}, {did}", "{seat} 号位 {name} {did}"],
  disputed: ["Disputed", "有异议"],
  fouled: ["Fouled: average", "作废：计平均分"],
  skipped: ["Skipped: average", "跳过：计平均分"],
  ruled: ["Director's ruling", "裁判长裁决"],
  unplayed: ["Not played", "未进行"],
  bare: ["Result only", "仅录结果"],
});

const PLAY_STEP_MS = 900;

export function HandMark({ hand }: { hand: Hand }) {
  const mark = t.find(hand.status) ?? (hand.overruled ? t("ruled") : !hand.played_out && t("bare"));
  return mark ? <Badge tone="warning">{mark}</Badge> : null;
}

export function Replays({ page, session, hands }: { page: DealDocument; session: Session; hands: [Hand, Hand?] }) {
  const [first, second] = hands;
  const end = Math.max(first.steps.length, second?.steps.length ?? 0) + 1;
  const parting = second && sharedSteps(first, second) + 1;
  const step = Math.min(queryNumber("step") ?? parting ?? 0, end);
  const [isPlaying, setPlaying] = useState(false);
  const go = (to: number) => choose({ step: Math.max(0, Math.min(to, end)) });
  useEffect(() => {
    if (step === end) setPlaying(false);
    const timer = isPlaying ? setTimeout(() => go(step + 1), PLAY_STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, step]);
  const play = () => {
    if (step === end) go(0);
    setPlaying(!isPlaying);
  };
  const tables = Object.values(page.hands).map(({ table }) => [table, common("table", { table })] as const);
  return (
    <Panel title={t("title")} class="replays">
      <div class="row pickers">
        <SelectField
          label={common("tableTitle")}
          value={first.table}
          options={tables}
          onChange={(table) => choose({ table, other: second?.table ?? 0 })}
        />
        <SelectField
          label={t("other")}
          value={second?.table ?? 0}
          options={[[0, t("nobody")], ...tables]}
          onChange={(other) => choose({ table: first.table, other })}
        />
        {parting && parting < end && <Button onClick={() => go(parting)}>{t("parting")}</Button>}
      </div>
      <div class="stepper">
        <Button label={t("back")} onClick={() => go(step - 1)}>
          ←
        </Button>
        <Button label={t("next")} kind="primary" onClick={() => go(step + 1)}>
          →
        </Button>
        <input
          type="range"
          aria-label={t("step")}
          max={end}
          value={step}
          onInput={(input) => go(Number(input.currentTarget.value))}
        />
        <Button onClick={play}>{t(isPlaying ? "pause" : "play")}</Button>
      </div>
      <div class={second ? "side-by-side" : "alone"}>
        {hands.map(
          (hand, index) => hand && <Replay key={index} hand={hand} deal={page.deal} session={session} step={step} />,
        )}
      </div>
    </Panel>
  );
}

function caption(hand: Hand, { last, isOver }: Moment): string {
  if (isOver || !last) return t(isOver ? "result" : "start");
  if (last.kind === "street_dealt") return streetName(last.street);
  return t("acted", { seat: last.seat, name: hand.seats[last.seat]?.name ?? "", did: stepText(last) });
}

function Replay({ hand, deal, session, step }: { hand: Hand; deal: Deal; session: Session; step: number }) {
  const moment = momentOf(hand, deal, session, step);
  const blinds = blindSeats(deal.button, session.seats);
  const drawn = (seat: number): DrawnSeat => {
    const [player, now] = [hand.seats[seat], moment.seats.get(seat)];
    if (!player || !now) return { seat };
    return {
      seat,
      name: player.name,
      house: player.house,
      stack: now.stack,
      bet: moment.isOver ? 0 : now.bet,
      cards: now.folded ? [] : (deal.hole_cards?.[seat] ?? ["??", "??"]),
      note: now.last && did.find(stepKind(now.last)),
      blind: seat === blinds.big ? "big" : seat === blinds.small ? "small" : undefined,
      folded: now.folded,
      toAct: !moment.isOver && moment.last?.seat === seat,
      result: moment.isOver ? player.chips : undefined,
    };
  };
  return (
    <div class="stack replay" data-table={hand.table}>
      <div>
        <h3>
          {common("table", { table: hand.table })} <HandMark hand={hand} />
        </h3>
        <p class="caption" aria-live="polite">
          {caption(hand, moment)}
        </p>
      </div>
      <PokerTable
        seats={Array.from({ length: session.seats }, (_, index) => drawn(index + 1))}
        button={deal.button}
        board={deal.board.slice(0, moment.boardCards)}
        pot={moment.isOver ? undefined : moment.pot}
      />
    </div>
  );
}
