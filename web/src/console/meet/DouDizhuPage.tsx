import { useState } from "preact/hooks";
import type { DouDizhuRound } from "../../api/generated/contest_views";
import type { Live } from "../../meet/contestLink";
import { DouDizhuEntry } from "../../meet/DouDizhuEntry";
import { DouDizhuRounds, DouDizhuStandings } from "../../meet/DouDizhuScores";
import { joined, meetTerm, roundName } from "../../meet/wording";
import { ActionButton, Form, SelectField, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { DialogButton, ReasonField, useFields, useRequestId } from "../parts/forms";
import { term } from "../wording/terms";
import { ContestFrame } from "./ContestFrame";
import { HallDraw } from "./HallDraw";
import { stepName } from "./NextStep";

const t = words({
  heat: ["Draw the tables again", "重新抽签分桌"],
  heatHow: [
    "Every table has finished. Numbers 1–3 take table 1, and so on.",
    "各桌均已打完。1–3 号坐 1 号桌，依此类推。",
  ],
  medals: ["Draw for the medal round", "奖牌赛抽签"],
  medalsHow: ["The top three draw numbers for the order of bidding.", "前三名抽签决定叫牌顺序。"],
  unplayed: ["Score a game as not played", "将一局记为未进行"],
  unplayedHow: [
    "The table’s next game counts for 0, as when a player has left.",
    "该桌的下一局记 0 分，例如有选手退赛时。",
  ],
});

const MEDALLISTS = 3;

export function DouDizhuPage(props: EventProps) {
  return <ContestFrame {...props}>{(live) => <DouDizhu {...live} />}</ContestFrame>;
}

function DouDizhu({ view, link }: Live) {
  const { rounds = [], draw_due = 0 } = view.dou_dizhu ?? {};
  const isOn = view.setup?.phase === "live" && !view.decided;
  const round = isOn && !draw_due ? rounds.at(-1) : undefined;
  return (
    <>
      {isOn && draw_due > 0 && <NextDraw view={view} link={link} round={draw_due} />}
      {round && (
        <>
          <div class="row">
            <h2 class="grow">{roundName(round)}</h2>
            <DialogButton size="small" label={t("unplayed")}>
              {(close) => <UnplayedForm {...{ link, round, close }} />}
            </DialogButton>
          </div>
          <div class="grid meet-entries">
            {round.tables.map((table) => (
              <DouDizhuEntry key={table.table} {...{ view, link, round, table }} />
            ))}
          </div>
        </>
      )}
      {view.setup?.phase !== "drawn" && <DouDizhuStandings view={view} />}
      <DouDizhuRounds view={view} rounds={rounds.filter((one) => one !== round)} />
    </>
  );
}

function NextDraw({ view, link, round }: Live & { round: number }) {
  const isHeat = round <= (view.setup?.settings?.dou_dizhu?.heats ?? 0);
  const standings = view.dou_dizhu?.standings ?? [];
  const drawing = isHeat ? standings : standings.slice(0, MEDALLISTS);
  return (
    <section class="next-step" data-step="draw">
      <div class="grow">
        <h2>{t(isHeat ? "heat" : "medals")}</h2>
        <p>{t(isHeat ? "heatHow" : "medalsHow")}</p>
      </div>
      <div class="row">
        <ActionButton kind="primary" onClick={() => link.submit({ draw: { round } })}>
          {stepName("draw")}
        </ActionButton>
        <HallDraw
          view={view}
          ids={drawing.map((one) => one.player_id)}
          onSubmit={(player_ids) => link.submit({ draw: { round, player_ids } })}
        />
      </div>
    </section>
  );
}

function UnplayedForm({ link, close, ...props }: Pick<Live, "link"> & { round: DouDizhuRound; close: () => void }) {
  // As it stood when the form was opened: if that game's result comes in meanwhile, the next must not be lost.
  const [round] = useState(props.round);
  const playing = round.tables.filter((one) => one.game);
  const id = useRequestId();
  const [{ table, reason }, field] = useFields({ table: playing[0]?.table ?? 0, reason: "" });
  const game = {
    round: round.round,
    table,
    game: playing.find((one) => one.table === table)?.game,
    outcome: "unplayed",
  };
  const options = playing.map(
    (one) =>
      [one.table, joined(meetTerm("tableN", { table: one.table }), meetTerm("gameN", { game: one.game }))] as const,
  );
  return (
    <Form submitLabel={term("save")} onSubmit={() => link.submit({ id, dou_dizhu_game: game }, reason).then(close)}>
      <p>{t("unplayedHow")}</p>
      <SelectField label={term("table")} options={options} {...field("table")} />
      <ReasonField {...field("reason")} />
    </Form>
  );
}
