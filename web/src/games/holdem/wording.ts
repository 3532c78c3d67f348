import { words } from "../../ui";

export const t = words({
  hand: ["Hand {hand}", "第 {hand} 手"],
  progress: ["Hand {hand} of {hands}", "第 {hand} / {hands} 手"],
  blinds: ["Blinds {blinds}", "盲注 {blinds}"],
  net: ["Net", "净胜"],
  netChips: ["Net chips", "净胜筹码"],
  fullStacks: [
    "Everyone starts each hand with {stack}. Net chips are points.",
    "每手牌开始时每人都有 {stack} 筹码，净胜筹码即为积分。",
  ],
  sitOut: ["Sit out", "暂时离座"],
  nextHand: ["Next hand in", "距下一手"],
  lastHand: ["That was the last hand", "最后一手已结束"],
});
