import { chips, words } from "../ui";
import type { Now } from "./Countdown";
import { bestFive } from "./handNames";
import { outcomeText } from "./narration";
import { uprightPlaces, widePlaces } from "./places";
import { Seat, TableCards, Wager } from "./Seat";
import type { Scene } from "./scene";

const t = words({ table: ["The table", "牌桌"], pot: ["Pot", "底池"], board: ["Board", "公共牌"] });

/** Nothing unless a shown hand has won. */
export function winningCards({ seats, board }: Scene): readonly string[] | undefined {
  const cards = seats.flatMap(({ takes, shown }) => (takes && shown ? bestFive([...board, ...shown]) : []));
  return cards.length ? cards : undefined;
}

/** The table from the player's seat, which is below it. */
export function Felt({ scene, now }: { scene: Scene; now: Now }) {
  const { seats, hand, board, button, clock } = scene;
  const [upright, wide] = [uprightPlaces(seats.length), widePlaces(seats.length)];
  const winning = winningCards(scene);
  const placeOf = (index: number) => {
    const [[x, y] = [], [wideX, wideY] = []] = [upright[index], wide[index]];
    return { "--x": `${x}%`, "--y": `${y}%`, "--wide-x": `${wideX}%`, "--wide-y": `${wideY}%` };
  };
  const [own, ...others] = seats;
  return (
    <section class="room" aria-label={t("table")}>
      <div class="room-floor" data-seats={seats.length}>
        <div class="felt" />
        <div class="middle">
          <p class="pot">
            {hand && (
              <>
                <i class="chip" /> {t("pot")} <strong>{chips(hand.pot)}</strong>
              </>
            )}
          </p>
          <fieldset class="board" aria-label={t("board")}>
            <TableCards cards={board} winning={winning} />
          </fieldset>
          <p class="outcome">
            {scene.stage === "result" && outcomeText(scene).map((line) => <span key={line}>{line}</span>)}
          </p>
        </div>
        <ol key={scene.handKey} class="places">
          {others.map((seat, index) => (
            <Seat
              key={seat.seat}
              {...{ seat, winning, clock, now }}
              hasButton={seat.seat === button}
              isDealt={!!hand}
              isOnRight={index + 1 > seats.length / 2}
              style={placeOf(index + 1)}
            />
          ))}
        </ol>
        {seats.map(
          ({ seat, takes }, index) => takes > 0 && <i key={seat} class="chip payout" style={placeOf(index)} />,
        )}
        <div class="own-wager">{own && <Wager {...own} />}</div>
      </div>
    </section>
  );
}
