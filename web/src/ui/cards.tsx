import { words } from "./language";

const t = words({
  s: ["{rank} of spades", "黑桃{rank}"],
  h: ["{rank} of hearts", "红桃{rank}"],
  d: ["{rank} of diamonds", "方块{rank}"],
  c: ["{rank} of clubs", "梅花{rank}"],
  hidden: ["Card face down", "暗牌"],
});
const rankNames = words({ A: ["Ace", "A"], K: ["King", "K"], Q: ["Queen", "Q"], J: ["Jack", "J"] });

// Drawn, not typed: fonts turn suit characters into emoji, or lack them. Each fills a 100 × 100 box.
export const PIPS = {
  s: "M50 2C38 24 6 40 6 62c0 20 26 27 39 10-1 12-5 20-13 26h36c-8-6-12-14-13-26 13 17 39 10 39-10C94 40 62 24 50 2z",
  h: "M50 96C38 74 4 56 4 30 4 2 42-4 50 24 58-4 96 2 96 30c0 26-34 44-46 66z",
  d: "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0z",
  c: "M50 2a21 21 0 0 0-10 41l6 8-7-3A21 21 0 1 0 46 66c0 14-5 25-14 32h36c-9-7-14-18-14-32a21 21 0 1 0 7-18l-7 3 6-8A21 21 0 0 0 50 2z",
};
type Suit = keyof typeof PIPS;
type Size = "small" | "medium" | "large";

interface Look {
  size?: Size;
  /** It reads the same from either end, for a screen that lies on a table. */
  twoWay?: boolean;
}

const rankOf = (card: string) => (card[0] === "T" ? "10" : card.charAt(0));

/** "Ace of spades". */
export const cardName = (card: string) => t(card[1] as Suit, { rank: rankNames.find(rankOf(card)) ?? rankOf(card) });

/** A card written as in hand histories: "As", "Td". Anything else, such as "??", is drawn face down. */
export function PlayingCard({ card, size = "medium", twoWay }: { card: string } & Look) {
  if (!/^[2-9TJQKA][shdc]$/.test(card)) {
    return (
      <svg class={`card card-${size} card-back`} viewBox="0 0 100 140" role="img" aria-label={t("hidden")}>
        <rect x="9" y="9" width="82" height="122" rx="6" />
        <path d="M50 38l22 32-22 32-22-32z" />
      </svg>
    );
  }
  const suit = card[1] as Suit;
  const [rank, name] = [rankOf(card), cardName(card)];
  return (
    <svg class={`card card-${size} suit-${suit}`} viewBox="0 0 100 140" role="img" aria-label={name} data-card={card}>
      {twoWay ? (
        [0, 180].map((angle) => (
          <g key={angle} transform={`rotate(${angle} 50 70)`}>
            <text transform={`translate(30 126) scale(${rank === "10" ? 0.6 : 0.8} .8)`} text-anchor="middle">
              {rank}
            </text>
            <path d={PIPS[suit]} transform="translate(59 91) scale(.35)" />
          </g>
        ))
      ) : (
        <>
          <text x="50" y="60" text-anchor="middle">
            {rank}
          </text>
          <path d={PIPS[suit]} transform="translate(19 69) scale(.62)" />
        </>
      )}
    </svg>
  );
}

/** Takes ["As", "Kd"] or "AsKd". */
export function Cards({ cards, ...look }: { cards: readonly string[] | string } & Look) {
  const each = typeof cards === "string" ? (cards.match(/\S\S/g) ?? []) : cards;
  return (
    <span class="cards">
      {each.map((card, index) => (
        <PlayingCard key={index} card={card} {...look} />
      ))}
    </span>
  );
}
