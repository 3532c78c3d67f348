// The hand in words: for the felt, the list of actions, and screen readers.
import { BOARD_SIZE, type Played } from "../table/betting/actions";
import { playedName, streetName } from "../table/play/wording";
import { cardName, words } from "../ui";
import { handName } from "./handNames";
import type { Scene } from "./scene";
import { tableWords } from "./wording";

const t = words({
  said: ["{who}: {what}", "{who}：{what}"],
  youWin: ["You win {amount}", "你赢得 {amount}"],
  wins: ["{name} wins {amount}", "{name} 赢得 {amount}"],
  shared: ["{names} share the pot", "{names} 分得底池"],
  comma: [", ", "、"],
  fouled: ["The deal is fouled: you get the average", "本副作废，记平均分"],
  skipped: ["This table skips the deal", "本桌跳过这副牌"],
  ruled: ["The director has ruled on this hand", "这手牌由裁判长裁定"],
  unplayed: ["Too few players: you get the average", "人数不足，记平均分"],
});

export const cardsInWords = (cards: readonly string[]) => cards.map(cardName).join(t("comma"));

function nameAt({ seats, ownSeat }: Scene, seat: number): string {
  return seat === ownSeat ? tableWords("you") : (seats.find((each) => each.seat === seat)?.player?.name ?? "");
}

/** Who won, and with what if it was shown. */
export function outcomeText(scene: Scene): string[] {
  const irregular = scene.status && t.find(scene.status);
  if (irregular) return [irregular];
  const winners = scene.seats.filter(({ takes }) => takes > 0);
  const [winner] = winners;
  if (!winner) return [];
  if (winners.length > 1)
    return [t("shared", { names: winners.map(({ seat }) => nameAt(scene, seat)).join(t("comma")) })];
  const [name, amount] = [nameAt(scene, winner.seat), winner.takes];
  const who = winner.seat === scene.ownSeat ? t("youWin", { amount }) : t("wins", { name, amount });
  return winner.shown ? [who, handName([...winner.shown, ...scene.board])] : [who];
}

function lineOf(scene: Scene, played: Played): string {
  const { kind, seat, street } = played;
  if (kind === "deal") {
    const cards = scene.board.slice(BOARD_SIZE[street - 1], BOARD_SIZE[street]);
    return t("said", { who: streetName(street), what: cardsInWords(cards) });
  }
  const shown = kind === "show" && scene.seats.find((each) => each.seat === seat)?.shown;
  return t("said", { who: nameAt(scene, seat), what: playedName(played) + (shown ? ` ${cardsInWords(shown)}` : "") });
}

/** One line for each thing that the table has seen of this hand. The player's hidden cards are never in it. */
export function narrate(scene: Scene): string[] {
  const opening = scene.hand ? [scene.title] : [];
  const played = (scene.hand?.log ?? []).map((each) => lineOf(scene, each));
  return [...opening, ...played, ...(scene.stage === "result" ? outcomeText(scene) : [])];
}

/** Of a hand in play. */
export function handStatus({ hand, ownSeat, seats }: Scene): string {
  if (ownSeat && !hand?.live.includes(ownSeat)) return tableWords("folded");
  const name = seats.find(({ toAct }) => toAct)?.player?.name;
  return name ? tableWords("waitingFor", { name }) : tableWords("dealing");
}
