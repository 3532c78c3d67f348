import { words } from "../ui";

export const tableWords = words({
  you: ["You", "你"],
  house: ["House", "电脑"],
  yourTurn: ["Your turn", "轮到你了"],
  back: ["Back", "返回"],
  waitingFor: ["Waiting for {name}", "等待 {name}"],
  folded: ["You are out of this hand", "你已退出这手牌"],
  dealing: ["Dealing…", "正在发牌…"],
  timedOutChecking: ["Your time ran out, so you checked.", "你已超时，自动过牌。"],
  timedOutFolding: ["Your time ran out, so you folded.", "你已超时，自动弃牌。"],
});
