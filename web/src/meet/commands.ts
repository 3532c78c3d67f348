import type { FreezeOutCommand } from "../api/generated/contest_reports";
import { actionName, seatName } from "../table/play/wording";
import { signed, words } from "../ui";
import { meetTerm } from "./wording";

const t = words({
  open: ["Hand started", "开始一手牌"],
  street_dealt: ["Board", "公共牌"],
  propose: ["Winners named", "指定赢家"],
  bare_result: ["Bare result", "仅录结果"],
  confirm: ["Result confirmed", "确认结果"],
  undo: ["Undo", "撤销"],
});

const SUIT_SIGNS: Record<string, string> = { s: "♠", h: "♥", d: "♦", c: "♣" };

// U+FE0E asks for the sign as text, not as an emoji.
export const cardText = (card: string) => `${card[0] === "T" ? "10" : card[0]}${SUIT_SIGNS[card[1] ?? ""] ?? ""}\uFE0E`;

/** "Seat 4: Raise to 600", or "Board A♠ K♦ 7♣". */
export function commandText({ kind, seat = 0, amount, cards = [], chips = [] }: Partial<FreezeOutCommand>): string {
  const action = { kind, amount } as Parameters<typeof actionName>[0];
  const what = t.find(kind ?? "") ?? meetTerm("labelled", { label: seatName(seat), value: actionName(action) });
  return [what, ...cards.map(cardText), ...chips.map(signed)].join(" ");
}
