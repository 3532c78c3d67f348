import { useEffect, useState } from "preact/hooks";
import { useKeys } from "../../table/play/keys";
import { classes, useObservable, words } from "../../ui";
import { usePlayer } from "../player";
import { preferences } from "../preferences";
import { BankLeft, Clock } from "./Clock";
import { winningCards } from "./Felt";
import { handName } from "./handNames";
import { cardsInWords } from "./narration";
import { Plate, seatLook, TableCards } from "./Seat";
import type { Scene } from "./scene";

const t = words({
  own: ["Your seat", "你的座位"],
  cards: ["Your cards", "你的手牌"],
  keepUp: ["Keep face up", "一直显示"],
  press: ["Press to look", "按住看牌"],
});

const GLANCE_MS = 2000;
const TAP_MS = 350;

/** Face up while pressed. A tap, a key or a screen reader's click turns them up for a moment. */
function usePeek() {
  const [heldSinceMs, setHeldSince] = useState(0);
  const [glances, setGlances] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setGlances(0), GLANCE_MS);
    return () => clearTimeout(timer);
  }, [glances]);
  const glance = () => setGlances(glances + 1);
  const release = () => setHeldSince(0);
  useKeys((key) => {
    if (key === "S") glance();
    return key === "S";
  });
  const handlers = {
    onPointerDown: () => setHeldSince(Date.now()),
    onPointerUp: () => {
      if (Date.now() - heldSinceMs < TAP_MS) glance();
      release();
    },
    onPointerLeave: release,
    onPointerCancel: release,
    onClick: (click: MouseEvent) => click.detail || glance(),
    onContextMenu: (menu: Event) => menu.preventDefault(),
  };
  return { isPeeking: heldSinceMs > 0 || glances > 0, handlers };
}

function HoleCards({ scene, cards }: { scene: Scene; cards: readonly string[] }) {
  const { isPeeking, handlers } = usePeek();
  const isShown = !!scene.seats[0]?.shown;
  const isUp = !useObservable(preferences.hideCards) || isShown || isPeeking;
  const name = isUp ? handName([...cards, ...scene.board]) : undefined;
  return (
    <>
      <div class="hole">
        <span class="hole-cards" aria-hidden="true">
          <TableCards cards={isUp ? cards : ["??", "??"]} winning={isShown ? winningCards(scene) : undefined} />
        </span>
        <button type="button" aria-label={t("cards")} aria-keyshortcuts="S" {...handlers} />
      </div>
      <p class="holding">
        <span class={classes(!isUp && "muted")} aria-hidden="true">
          {name ?? t("press")}
        </span>
        {!isUp && (
          <button type="button" class="with-keyboard" onClick={() => preferences.hideCards.set(false)}>
            {t("keepUp")}
          </button>
        )}
      </p>
      <p class="visually-hidden" aria-live="polite">
        {isUp && `${cardsInWords(cards)}. ${name}`}
      </p>
    </>
  );
}

export function OwnSeat({ scene }: { scene: Scene }) {
  const own = usePlayer().seat?.own;
  const [seat] = scene.seats;
  if (!seat || !own) return null;
  const button = scene.setup.deals.find(({ deal }) => deal === scene.deal)?.button;
  return (
    <section class={classes("own", seatLook(seat, !!scene.hand))} aria-label={t("own")}>
      <Plate {...seat} hasButton={seat.seat === button} />
      {own.hole_cards.length > 0 && <HoleCards key={scene.deal} scene={scene} cards={own.hole_cards} />}
      {scene.turn ? <Clock turn={scene.turn} /> : <BankLeft bankMs={own.bank_ms} />}
    </section>
  );
}
