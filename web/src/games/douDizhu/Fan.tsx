import { useId, useState } from "preact/hooks";
import { classes } from "../../ui";
import { secondRowAt, swept } from "./cards";
import { Face } from "./Face";
import { ranksOf } from "./suits";
import { nameOfCard, t } from "./wording";

interface FanProps {
  /** With their suits. */
  cards: string[];
  /** Places in the hand. */
  chosen: number[];
  onChoose: (chosen: number[]) => void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

function placeAt({ clientX, clientY }: PointerEvent): number | undefined {
  const place = document.elementFromPoint(clientX, clientY)?.closest(".ddz-held")?.getAttribute("data-place");
  return place ? Number(place) : undefined;
}

/** The player's own cards. A tap picks one, and a drag all that it passes over. */
export function Fan({ cards, chosen, onChoose }: FanProps) {
  const hand = ranksOf(cards);
  const id = useId();
  const [sweep, setSweep] = useState<{ from: number; to: number }>();
  const [wanted, setCursor] = useState(0);
  const cursor = Math.min(wanted, hand.length - 1);
  const toggle = (place: number) => onChoose(swept(chosen, place, place));

  const onPointerDown = (event: PointerEvent) => {
    const from = placeAt(event);
    if (from === undefined || !event.isPrimary || event.button) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setSweep({ from, to: from });
  };
  const onPointerMove = (event: PointerEvent) => {
    const to = sweep && event.isPrimary ? placeAt(event) : undefined;
    if (sweep && to !== undefined && to !== sweep.to) setSweep({ ...sweep, to });
  };
  const onPointerUp = (event: PointerEvent) => {
    if (!sweep || !event.isPrimary) return;
    const to = placeAt(event) ?? sweep.to;
    onChoose(swept(chosen, sweep.from, to));
    setCursor(to);
    setSweep(undefined);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    if (step) setCursor(Math.max(0, Math.min(cursor + step, hand.length - 1)));
    else if (event.key === " ") toggle(cursor);
    else return;
    event.preventDefault();
  };

  const isSwept = (place: number) => !!sweep && (place - sweep.from) * (place - sweep.to) <= 0;
  const held = hand.map((card, place) => (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus and the keys
    <span
      key={place}
      id={`${id}-${place}`}
      class={classes("ddz-held", isSwept(place) && "ddz-swept", place === cursor && "ddz-cursor")}
      role="option"
      aria-label={nameOfCard(card)}
      aria-selected={chosen.includes(place)}
      data-place={place}
      data-card={card}
      // A screen reader may click with no pointer.
      onClick={({ detail }) => detail === 0 && toggle(place)}
    >
      <Face card={cards[place] ?? card} />
    </span>
  ));
  const second = secondRowAt(hand);
  return (
    <div
      class="ddz-fan"
      role="listbox"
      tabIndex={0}
      aria-label={t("hand")}
      aria-multiselectable
      aria-orientation="horizontal"
      aria-activedescendant={`${id}-${cursor}`}
      {...{ onPointerDown, onPointerMove, onPointerUp, onKeyDown }}
      onPointerCancel={() => setSweep(undefined)}
    >
      <span class="ddz-row">{held.slice(0, second)}</span>
      {second < hand.length && <span class="ddz-row">{held.slice(second)}</span>}
    </div>
  );
}
