import { useEffect, useState } from "preact/hooks";
import { getOwnDeal, getOwnScore } from "../../api/generated/own_results";
import type { ReleasedHand } from "../../api/generated/results";
import { BOARD_SIZE } from "../../table/betting/actions";
import { playedName, streetName } from "../../table/play/wording";
import { Button, Cards, classes, Loaded, Signed, useLoad, words } from "../../ui";
import { type HandsSheet, usePlayer } from "../player";
import { common } from "../wording";
import { Who } from "./LastDeal";
import { streetsOf } from "./streets";
import { usePlayedSession } from "./usePlayedSession";

const t = words({
  none: ["A deal shows here once every table has played it.", "所有牌桌都打完的牌局会显示在这里。"],
  others: ["Mean", "同座位平均"],
  margin: ["Difference", "分差"],
  average: ["average", "平均分"],
  all: ["‹ All deals", "‹ 全部牌局"],
  earlier: ["Earlier deal", "上一副"],
  later: ["Later deal", "下一副"],
  table: ["Table {table}", "{table} 号桌"],
  sameCards: ["With the same cards", "拿同样牌的选手"],
  wholeHand: ["The whole hand", "完整过程"],
  facing: ["facing {amount}", "面对 {amount}"],
  noActions: ["No action to take.", "没有需要做的操作。"],
});

function useLines(session: number) {
  const { connection, score } = usePlayer();
  const load = (signal: AbortSignal) => connection.call(getOwnScore, { session, all_lines: true }, signal);
  const lines = useLoad(load, [session]);
  const counted = score?.session === session ? score.through_deal : 0;
  const isBehind = !!lines.data && lines.data.through_deal < counted;
  // A reload leaves the list in its place meanwhile.
  useEffect(() => {
    if (isBehind) lines.reload();
  }, [counted, isBehind]);
  return lines;
}

export function HandList({ session: first }: { session?: number }) {
  const { open } = usePlayer();
  const [session, picker] = usePlayedSession(first);
  const load = useLines(session);
  return (
    <>
      {picker}
      <Loaded load={load}>
        {({ lines, hidden }) =>
          lines.length ? (
            <div class="deal-lines">
              <p class="deal-line muted" aria-hidden="true">
                <span />
                <span>{common("you")}</span>
                <span>{!hidden && t("others")}</span>
                <span>{!hidden && t("margin")}</span>
              </p>
              {lines.map(({ deal, result, seat_mean, margin, is_average }) => (
                <button
                  key={deal}
                  type="button"
                  class="deal-line"
                  onClick={() => open({ name: "hands", session, deal })}
                >
                  <span>{common("deal", { deal })}</span>
                  <span>{is_average ? t("average") : <Signed value={result} />}</span>
                  <span>{!hidden && <Signed value={Math.round(seat_mean)} />}</span>
                  <strong>{!hidden && <Signed value={Math.round(margin)} />}</strong>
                </button>
              ))}
            </div>
          ) : (
            <p class="muted">{t("none")}</p>
          )
        }
      </Loaded>
    </>
  );
}

/** What one holder of the cards did on each street, and on request what their whole table did. */
function Line({ hand, seat, isOwn }: { hand: ReleasedHand; seat: number; isOwn?: boolean }) {
  const [isWhole, setWhole] = useState(false);
  const playerAt = (at: number) => hand.players.find((player) => player.seat === at);
  const streets = streetsOf(hand.steps, isWhole ? undefined : seat);
  return (
    <section class={classes("line", isOwn && "is-own")}>
      <h3>
        <Who name={isOwn ? common("you") : (playerAt(seat)?.name ?? "")} house={playerAt(seat)?.house} />
        <small>{t("table", { table: hand.table })}</small>
        {hand.averaged_seats.includes(seat) ? t("average") : <Signed value={hand.chips[seat - 1] ?? 0} />}
      </h3>
      {!streets.length && <p class="muted">{t("noActions")}</p>}
      <dl>
        {streets.map(({ street, steps }) => (
          <div key={street}>
            <dt>
              {street ? (
                <Cards size="small" cards={hand.board.slice(BOARD_SIZE[street - 1], BOARD_SIZE[street])} />
              ) : (
                streetName(0)
              )}
            </dt>
            <dd>
              {steps.map((step, index) => (
                <span key={index} class={classes("step", step.seat !== seat && "muted")}>
                  {isWhole && (
                    <Who name={isOwn && step.seat === seat ? common("you") : (playerAt(step.seat)?.name ?? "")} />
                  )}{" "}
                  {playedName(step)}{" "}
                  {!isWhole && step.kind === "fold" && step.facing > 0 && (
                    <small>{t("facing", { amount: step.facing })}</small>
                  )}
                  {isWhole && step.kind === "show" && (
                    <Cards size="small" cards={hand.shown.find((each) => each.seat === step.seat)?.cards ?? []} />
                  )}
                </span>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <Button kind="quiet" size="small" pressed={isWhole} onClick={() => setWhole(!isWhole)}>
        {t("wholeHand")}
      </Button>
    </section>
  );
}

function OwnDeal({ session, deal }: { session: number; deal: number }) {
  const { connection, open } = usePlayer();
  const load = useLoad((signal) => connection.call(getOwnDeal, { session, deal }, signal), [session, deal]);
  const deals = useLines(session).data?.lines.map((line) => line.deal) ?? [];
  const [earlier, later] = [deals.filter((other) => other < deal).at(-1), deals.find((other) => other > deal)];
  const show = (other?: number) => open({ name: "hands", session, deal: other });
  return (
    <>
      <div class="deal-head">
        <Button label={t("earlier")} disabled={!earlier} onClick={() => show(earlier)}>
          ‹
        </Button>
        <h3>{common("deal", { deal })}</h3>
        <Cards cards={load.data?.hole_cards ?? []} />
        <Button label={t("later")} disabled={!later} onClick={() => show(later)}>
          ›
        </Button>
      </div>
      <Loaded load={load}>
        {({ hand, others, seat }) => (
          <>
            {hand && <Line key={deal} hand={hand} seat={seat} isOwn />}
            {others.length > 0 && <p class="muted">{t("sameCards")}</p>}
            {others.map((other) => (
              <Line key={`${deal}/${other.table}`} hand={other} seat={seat} />
            ))}
          </>
        )}
      </Loaded>
      <Button kind="quiet" onClick={() => show()}>
        {t("all")}
      </Button>
    </>
  );
}

export function MyHands({ session, deal }: HandsSheet) {
  return session && deal ? <OwnDeal session={session} deal={deal} /> : <HandList session={session} />;
}
