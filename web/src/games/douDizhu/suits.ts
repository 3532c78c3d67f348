// The server deals ranks alone. Each page gives them suits for show, so that a card keeps its suit and none shows twice.
import type { DouDizhuPosition } from "../../api/generated/dou_dizhu_position";
import { asLaid, highestFirst, placesOf } from "./cards";

const SUITS = "shcd";

/** Cards are a rank and a suit: "Ts". A joker's suit is not drawn. */
export interface SeatCards {
  hand: string[];
  laid: string[];
  /** All that the seat has shown. Of each rank, those held come first, and then those played, the latest first. */
  seen: string[];
  left: number;
}

export interface Suited {
  deal: string;
  kitty: string[];
  seats: SeatCards[];
}

export const ranksOf = (cards: string[]) => cards.map((card) => card.charAt(0));

const without = (cards: string[], others: string[]) => cards.filter((card) => !others.includes(card));

/** The first card there of each of these ranks, or the bare rank where they run out. */
const take = (ranks: string[], from: string[]) =>
  placesOf(ranks.join(""), ranksOf(from)).map((place, at) => from[place] ?? `${ranks[at]}`);

/** Each rank's suits start somewhere else in each deal, or every single card would be a spade. */
function deckOf(deal: string): string[] {
  let dice = [...deal].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 1);
  return [..."3456789TJQKA2BR"].flatMap((rank) => {
    dice = (dice * 75 + 74) % 65537;
    return [0, 1, 2, 3].map((turn) => rank + SUITS[(dice + turn) % SUITS.length]);
  });
}

/** `picked` are the cards that the viewer, in `seat`, last sent. Drawing a position again changes nothing. */
export function withSuits(
  before: Suited | undefined,
  gameId: string,
  table: DouDizhuPosition,
  seat: number,
  picked: string[] = [],
): Suited {
  const deal = `${gameId}/${table.deal}`;
  const was = before?.deal === deal ? before : { deal, kitty: [], seats: [] };
  let deck = without(deckOf(deal), [...was.kitty, ...was.seats.flatMap(({ seen }) => seen)]);
  const draw = (ranks: string[], first: string[], otherwise: string[] = []) => {
    const cards = take(ranks, [...first, ...deck, ...otherwise]);
    deck = without(deck, cards);
    return cards;
  };
  const landlords = was.seats[table.landlord - 1];
  // One that lay face down turns up at the end, when the landlord may have shown its cards already.
  const kitty = was.kitty.length ? was.kitty : draw(highestFirst(table.kitty), [], landlords?.seen);
  const seats = table.seats.map(({ hand: open, last, last_kind, cards_left: left }, at) => {
    const old = was.seats[at] ?? { hand: [], laid: [], seen: [], left: -1 };
    const held = highestFirst(open || (at + 1 === seat ? table.hand : ""));
    const played = last_kind ? asLaid(last) : [];
    let { seen } = old;
    const unseenKitty = at + 1 === table.landlord ? without(kitty, seen) : [];
    if (held.length === left && old.hand.length === old.left) {
      const hasPlayedPicked =
        at + 1 === seat && left < old.left && `${asLaid(ranksOf(picked).join(""))}` === `${played}`;
      if (hasPlayedPicked) seen = [...new Set([...without(old.hand, picked), ...picked, ...seen])];
      const missing = take([...held, ...played], seen).filter((card) => card.length === 1);
      seen = [...seen, ...draw(missing, unseenKitty)];
    } else {
      seen = [...draw([...held, ...(left === old.left ? [] : played)], unseenKitty), ...seen];
    }
    const hand = take(held, seen);
    return { hand, laid: take(played, without(seen, hand)), seen, left };
  });
  return { deal, kitty, seats };
}
