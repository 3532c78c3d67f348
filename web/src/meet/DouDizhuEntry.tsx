import type { DouDizhuRound, DouDizhuTable } from "../api/generated/contest_views";
import { Badge, Button, Notice, Panel, PlayerName, ProblemNotice, signed, words } from "../ui";
import type { Live } from "./contestLink";
import { ScoreSheet, tiedNote } from "./DouDizhuScores";
import { useTap } from "./useTap";
import { joined, meetTerm, playerName } from "./wording";

const t = words({
  gameOf: ["Game {game} of {games}", "第 {game} 局（共 {games} 局）"],
  how: ["Tap the landlord’s result.", "点一下地主的胜负。"],
  won: ["Won {points}", "胜 {points}"],
  lost: ["Lost {points}", "负 {points}"],
  landlord_won: ["{name} won as landlord", "{name} 当地主获胜"],
  farmers_won: ["{name} lost as landlord", "{name} 当地主落败"],
  no_bid: ["Nobody bid", "无人叫地主"],
  unplayed: ["Not played: it counts for 0", "未进行：记 0 分"],
  redeal: ["Nobody bid: deal again", "无人叫地主：重新发牌"],
  forNothing: ["Nobody bid: it counts for 0", "无人叫地主：本局记 0 分"],
  redeals: ["Redeal {count} of {most}", "第 {count} 次重发（最多 {most} 次）"],
  bidsFirst: ["Bids first", "先叫"],
  done: ["This table has finished the round.", "本桌已完成本轮。"],
});

export const douDizhuOutcome = (outcome: string, name: string) => t.find(outcome, { name }) ?? outcome;

type TableProps = Live & { round: DouDizhuRound; table: DouDizhuTable };

/** One table of the round in play: its next game, and its games so far. */
export function DouDizhuEntry(props: TableProps) {
  const { view, round, table } = props;
  const game = table.game && t("gameOf", { game: table.game, games: Math.max(round.games, table.game) });
  return (
    <Panel class="meet-entry" title={joined(meetTerm("tableN", { table: table.table }), game)}>
      {round.tied_ids.length > 0 && <Notice>{tiedNote(view, round)}</Notice>}
      {table.game ? <NextGame {...props} /> : <Notice tone="good">{t("done")}</Notice>}
      <ScoreSheet {...props} />
    </Panel>
  );
}

function NextGame({ view, link, round, table }: TableProps) {
  const { stake = 1, redeals: most = 0 } = view.setup?.settings?.dou_dizhu ?? {};
  const game = { round: round.round, table: table.table, game: table.game };
  const { tap, disabled, error } = useTap(link, JSON.stringify([game, table.redeals]));
  const choice = (outcome: "landlord_won" | "farmers_won", landlord_id: string) => {
    const hasWon = outcome === "landlord_won";
    const value = t(hasWon ? "won" : "lost", { points: signed((hasWon ? 2 : -2) * stake) });
    return (
      <Button
        class={hasWon ? "meet-won" : "meet-lost"}
        label={meetTerm("labelled", { label: playerName(view, landlord_id), value })}
        disabled={disabled}
        onClick={() => tap({ dou_dizhu_game: { ...game, outcome, landlord_id } })}
      >
        {value}
      </Button>
    );
  };
  return (
    <>
      <p class="row">
        <span class="muted grow">{t("how")}</span>
        {table.redeals > 0 && <Badge tone="warning">{t("redeals", { count: table.redeals, most })}</Badge>}
      </p>
      {table.player_ids.map((id) => (
        <div key={id} class="meet-landlord-choice">
          <span class="meet-who">
            <PlayerName name={playerName(view, id)} />
            {id === table.first_bidder_id && <small>{t("bidsFirst")}</small>}
          </span>
          {choice("landlord_won", id)}
          {choice("farmers_won", id)}
        </div>
      ))}
      <Button disabled={disabled} onClick={() => tap({ dou_dizhu_game: { ...game, outcome: "no_bid" } })}>
        {t(table.redeals < most ? "redeal" : "forNothing")}
      </Button>
      <ProblemNotice error={error} />
    </>
  );
}
