import { useRef, useState } from "preact/hooks";
import { Button, Notice, PlayerName, PlayingCard, words } from "../../ui";
import { KeyButton, useKeys } from "../play/keys";

const t = words({
  how: ["Tap or type each card’s rank, then its suit.", "逐张点选或键入：先点数，后花色。"],
  seen: ["This card has been seen already:", "这张牌已经出现过："],
  rank: ["Rank", "点数"],
  suit: ["Suit", "花色"],
  erase: ["Erase", "删除"],
  back: ["Back", "返回"],
  s: ["Spades", "黑桃"],
  h: ["Hearts", "红桃"],
  d: ["Diamonds", "方块"],
  c: ["Clubs", "梅花"],
});

const RANKS = [..."AKQJT98765432"];
const SUITS = ["s", "h", "d", "c"] as const;

interface Typed {
  cards: string[];
  rank?: string;
  refused?: string;
}

interface CardEntryProps {
  title: string;
  name?: string;
  count: number;
  seen: readonly string[];
  onDone: (cards: string[]) => void;
  onBack: () => void;
}

/** Two keys or two taps a card, as in "As", "Td" or "10d". The last card sends them all. */
export function CardEntry({ title, name, count, seen, onDone, onBack }: CardEntryProps) {
  // Read through a ref, as keys can come faster than the page is drawn.
  const typed = useRef<Typed>({ cards: [] });
  const [{ cards, rank, refused }, draw] = useState(typed.current);
  const change = (next: Typed) => {
    typed.current = next;
    draw(next);
  };
  const chooseRank = (chosen: string) => change({ cards: typed.current.cards, rank: chosen });
  const chooseSuit = (suit: string) => {
    const now = typed.current;
    if (!now.rank || now.cards.length === count) return;
    const card = now.rank + suit;
    if ([...seen, ...now.cards].includes(card)) return change({ cards: now.cards, refused: card });
    change({ cards: [...now.cards, card] });
    if (typed.current.cards.length === count) onDone(typed.current.cards);
  };
  const erase = () => change({ cards: typed.current.rank ? typed.current.cards : typed.current.cards.slice(0, -1) });
  useKeys((key) => {
    const pressed = key === "1" || key === "0" ? "T" : key;
    if (RANKS.includes(pressed)) chooseRank(pressed);
    else if (/^[SHDC]$/.test(key)) chooseSuit(key.toLowerCase());
    else if (key === "Backspace") erase();
    else return false;
    return true;
  });
  return (
    <div class="choices card-entry">
      <h2>
        {title} {name && <PlayerName name={name} />}
      </h2>
      <p class="card-slots">
        {Array.from({ length: count }, (_, at) => (
          <PlayingCard key={at} card={cards[at] ?? "??"} />
        ))}
        <small>{t("how")}</small>
      </p>
      <fieldset class="card-ranks" aria-label={t("rank")}>
        {RANKS.map((each) => (
          <Button key={each} pressed={each === rank} onClick={() => chooseRank(each)}>
            {each === "T" ? "10" : each}
          </Button>
        ))}
        <Button class="card-erase" repeats="quickly" disabled={!rank && !cards.length} onClick={erase}>
          {t("erase")}
        </Button>
      </fieldset>
      <fieldset class="card-suits" aria-label={t("suit")}>
        {SUITS.map((suit) => (
          <Button key={suit} shortcut={suit.toUpperCase()} disabled={!rank} onClick={() => chooseSuit(suit)}>
            {rank ? <PlayingCard card={rank + suit} /> : t(suit)}
          </Button>
        ))}
      </fieldset>
      {refused && (
        <Notice tone="danger">
          {t("seen")} <PlayingCard card={refused} size="small" />
        </Notice>
      )}
      <KeyButton shortcut="Escape" onClick={onBack}>
        {t("back")}
      </KeyButton>
    </div>
  );
}
