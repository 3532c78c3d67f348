import { classes, language, PIPS } from "../../ui";
import { nameOfCard } from "./wording";

const STAR = "M50 2l14 34 36 3-27 24 8 35-31-19-31 19 8-35L0 39l36-3z";

/** Its rank is in the corner, where a fan leaves it showing. Suits play no part, so it bears all four. */
export function Face({ card }: { card: string }) {
  const isJoker = card === "B" || card === "R";
  const word = language.value === "zh" ? nameOfCard(card) : "JOKER";
  return (
    <svg class={classes("card ddz-face", card === "R" ? "suit-h" : "suit-s")} viewBox="0 0 100 140" aria-hidden="true">
      {isJoker ? (
        <>
          {[...word].map((letter, line) => (
            <text key={line} class={`ddz-joker-${word.length}`} x="24" y="6" dy={`${line + 0.9}em`}>
              {letter}
            </text>
          ))}
          <path d={STAR} transform={card === "R" ? "translate(44 80) scale(.5)" : "translate(54 92) scale(.34)"} />
        </>
      ) : (
        <>
          <text transform={`translate(24 46) scale(${card === "T" ? 0.68 : 0.94} 1)`}>
            {card === "T" ? "10" : card}
          </text>
          {(["s", "h", "d", "c"] as const).map((suit, corner) => (
            <path
              key={suit}
              class={`ddz-pip suit-${suit}`}
              d={PIPS[suit]}
              transform={`translate(${9 + (corner % 2) * 16} ${56 + Math.floor(corner / 2) * 16}) scale(.14)`}
            />
          ))}
        </>
      )}
    </svg>
  );
}

/** Cards that lie on the table, overlapping, and read out as one. */
export function Spread({ cards }: { cards: string[] }) {
  return (
    <span class="ddz-spread" role="img" aria-label={cards.map(nameOfCard).join(", ")} data-cards={cards.join("")}>
      {cards.map((card, place) => (
        <Face key={place} card={card} />
      ))}
    </span>
  );
}
