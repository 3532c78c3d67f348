import { useEffect, useState } from "preact/hooks";
import { preferences } from "../play/preferences";
import { useKeys } from "../table/play/keys";
import { seatName } from "../table/play/wording";
import { classes, useObservable, words } from "../ui";
import { BankLeft, Clock } from "./Clock";
import type { Now } from "./Countdown";
import { winningCards } from "./Felt";
import { handName } from "./handNames";
import { cardsInWords } from "./narration";
import { Plate, seatLook, TableCards } from "./Seat";
import type { Scene, SceneSeat } from "./scene";

const t = words({
  own: ["Your seat", "你的座位"],
  cards: ["Your cards", "你的手牌"],
  keepUp: ["Keep face up", "一直显示"],
  press: ["Press to look", "按住看牌"],
});

const FACE_DOWN = ["??", "??"];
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
          <TableCards cards={isUp ? cards : FACE_DOWN} winning={isShown ? winningCards(scene) : undefined} />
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

/** The nearest seat's cards, for one who looks on or replays. */
function WatchedCards({ scene, seat }: { scene: Scene; seat: SceneSeat }) {
  const cards = seat.shown ?? seat.open;
  if (!cards && !seat.isLive) return null;
  return (
    <>
      <div class="hole">
        <span class="hole-cards">
          <TableCards cards={cards ?? FACE_DOWN} winning={cards && winningCards(scene)} />
        </span>
      </div>
      <p class="holding">{cards && handName([...cards, ...scene.board])}</p>
    </>
  );
}

export function OwnSeat({ scene, now }: { scene: Scene; now: Now }) {
  const { ownSeat, holeCards, clock, bankMs } = scene;
  const [seat] = scene.seats;
  if (!seat) return null;
  return (
    <section class={classes("own", seatLook(seat, !!scene.hand))} aria-label={ownSeat ? t("own") : seatName(seat.seat)}>
      <Plate {...{ seat, clock, now }} hasButton={seat.seat === scene.button} />
      {holeCards.length > 0 && <HoleCards key={scene.handKey} scene={scene} cards={holeCards} />}
      {(!ownSeat || seat.open) && <WatchedCards {...{ scene, seat }} />}
      {scene.turn && clock ? <Clock {...{ clock, now }} /> : bankMs !== undefined && <BankLeft bankMs={bankMs} />}
    </section>
  );
}
