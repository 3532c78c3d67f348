// Dou Dizhu's cards are letters, one for each rank. Suits play no part.
const RANKS = "3456789TJQKA2BR";
const MOST_IN_A_NARROW_ROW = 11;

/** As a hand is held. */
export const highestFirst = (cards: string) => [...cards].sort((a, b) => RANKS.indexOf(b) - RANKS.indexOf(a));

/** As a play is laid down: the main cards, and then those attached. A run reads upwards. */
export function asLaid(cards: string): string[] {
  const copies = (card: string) => cards.split(card).length;
  return highestFirst(cards)
    .reverse()
    .sort((a, b) => copies(b) - copies(a));
}

/** Where in a hand these cards are. */
export function placesOf(cards: string, hand: string[]): number[] {
  const places: number[] = [];
  for (const card of cards) places.push(hand.findIndex((held, place) => held === card && !places.includes(place)));
  return places;
}

/** Where a long hand's second row starts on a phone: near the middle, and between two ranks. */
export function secondRowAt(hand: string[]): number {
  if (hand.length <= MOST_IN_A_NARROW_ROW) return hand.length;
  const offMiddle = (place: number) => Math.abs(place - hand.length / 2);
  const breaks = [...hand.keys()].filter((place) => hand[place] !== hand[place - 1]);
  return breaks.reduce((best, place) => (offMiddle(place) < offMiddle(best) ? place : best));
}

/** The cards from one place to another all become what the first was not. */
export function swept(chosen: number[], from: number, to: number): number[] {
  const places = Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => Math.min(from, to) + step);
  const others = chosen.filter((place) => !places.includes(place));
  return chosen.includes(from) ? others : [...others, ...places];
}
