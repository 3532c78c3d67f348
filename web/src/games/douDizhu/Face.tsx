import { language, PIPS } from "../../ui";
import { ranksOf } from "./suits";
import { nameOfCard } from "./wording";

const STAR = "M50 2l14 34 36 3-27 24 8 35-31-19-31 19 8-35L0 39l36-3z";

/** Its rank is in the corner, where a fan leaves it showing. */
export function Face({ card: [card = "", shown = "s"] }: { card: string }) {
  const isJoker = card === "B" || card === "R";
  const suit = (isJoker ? (card === "R" ? "h" : "s") : shown) as keyof typeof PIPS;
  const word = language.value === "zh" ? nameOfCard(card) : "JOKER";
  return (
    <svg class={`card ddz-face suit-${suit}`} viewBox="0 0 100 140" aria-hidden="true">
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
          <path d={PIPS[suit]} transform="translate(9 55) scale(.3)" />
          <path d={PIPS[suit]} transform="translate(50 88) scale(.44)" />
        </>
      )}
    </svg>
  );
}

/** Cards that lie on the table, overlapping, and read out as one. */
export function Spread({ cards }: { cards: string[] }) {
  const ranks = ranksOf(cards);
  return (
    <span class="ddz-spread" role="img" aria-label={ranks.map(nameOfCard).join(", ")} data-cards={ranks.join("")}>
      {cards.map((card, place) => (
        <Face key={place} card={card} />
      ))}
    </span>
  );
}
