import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Notice, Panel, PlayingCard, words } from "../ui";
import { type Checking, press, RANKS, SEPARATOR, SUITS } from "./checking";

const t = words({
  card: ["Card {position} of {count}", "第 {position} 张，共 {count} 张"],
  keys: [
    "Type the rank and then S, H, D or C. Space is a blank separator.",
    "先输入点数，再按 S（黑桃）、H（红桃）、D（方块）或 C（梅花）。空格键表示隔牌。",
  ],
  separator: ["Blank", "隔牌"],
  back: ["Back", "退回"],
  stop: ["Stop", "停止"],
  wrong: ["Card {position} is wrong", "第 {position} 张不对"],
  entered: ["You entered", "你输入的是"],
  expected: ["It should be", "应当是"],
  again: ["Enter this card again", "重新输入这一张"],
  right: ["All {count} cards are right", "{count} 张牌全部正确"],
  seal: ["See that no card is left over, then seal the deck.", "确认没有多余的牌，然后封存。"],
  next: ["Next deck", "下一副"],
  checked: ["Cards checked", "已验的牌"],
  s: ["Spades", "黑桃"],
  h: ["Hearts", "红桃"],
  d: ["Diamonds", "方块"],
  c: ["Clubs", "梅花"],
});

function Face({ card, size }: { card: string; size?: "large" }) {
  if (card !== SEPARATOR) return <PlayingCard card={card} size={size} />;
  return <span class={`card card-${size ?? "medium"} separator`} role="img" aria-label={t("separator")} />;
}

export function DeckCheck({ order, onDone }: { order: string[]; onDone: () => void }) {
  const [checking, setChecking] = useState<Checking>({ passed: 0 });
  const { passed, rank, wrong } = checking;
  const isDone = passed === order.length;
  const enter = (key: string) => setChecking((now) => press(order, now, key));
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      // A control that was reached with Tab keeps its own Enter and Space.
      if (["Enter", " "].includes(event.key) && document.querySelector(":is(button, a):focus-visible")) return;
      if (event.key === " ") event.preventDefault();
      if (isDone && event.key === "Enter") {
        event.preventDefault();
        onDone();
      } else enter(event.key);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const place = { position: passed + 1, count: order.length };
  const proceed = (label: string, onClick: () => void) => (
    <Button kind="primary" size="large" shortcut="Enter" onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <Panel
      title={isDone ? undefined : t("card", place)}
      actions={!isDone && <Button onClick={onDone}>{t("stop")}</Button>}
    >
      {isDone && (
        <Notice tone="good" title={t("right", place)} actions={proceed(t("next"), onDone)}>
          {t("seal")}
        </Notice>
      )}
      {wrong && (
        <Notice tone="danger" title={t("wrong", place)} actions={proceed(t("again"), () => enter("Enter"))}>
          <div class="row">
            {t("entered")} <Face card={wrong} size="large" />
            {t("expected")} <Face card={order[passed] ?? ""} size="large" />
          </div>
        </Notice>
      )}
      {!isDone && !wrong && <Keypad rank={rank} enter={enter} />}
      <ol class="deck" aria-label={t("checked")}>
        {order.map((card, index) => (
          <li key={index} aria-current={index === passed ? "step" : undefined}>
            <Face card={index < passed ? card : "??"} />
            <small>{index + 1}</small>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function Keypad({ rank, enter }: { rank?: string; enter: (key: string) => void }) {
  return (
    // A clicked key must not take the focus, or the next Space would press it again.
    // biome-ignore lint/a11y/noStaticElementInteractions: the buttons inside are the controls
    <div class="stack" onMouseDown={(event) => event.preventDefault()}>
      <p class="muted">{t("keys")}</p>
      <div class="keypad">
        {RANKS.map((each) => (
          <Button key={each} size="large" pressed={each === rank} onClick={() => enter(each)}>
            {each === "T" ? "10" : each}
          </Button>
        ))}
      </div>
      <div class="keypad keypad-suits">
        {SUITS.map((suit) => (
          <Button key={suit} size="large" disabled={!rank} shortcut={suit.toUpperCase()} onClick={() => enter(suit)}>
            {rank && <PlayingCard card={rank + suit} size="small" />}
            {t.find(suit)}
          </Button>
        ))}
        <Button size="large" shortcut="Space" onClick={() => enter(" ")}>
          {t("separator")}
        </Button>
        <Button size="large" onClick={() => enter("Backspace")}>
          {t("back")}
        </Button>
      </div>
    </div>
  );
}
