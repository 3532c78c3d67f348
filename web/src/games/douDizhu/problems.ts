// Chinese for the refusals of Dou Dizhu's rules. The English is the server's own.
import { translateProblems } from "../../ui";

translateProblems({
  bid_too_low: "叫分须高于 {bid} 分。",
  must_lead: "轮到你先出牌，不能不出。",
  wrong_phase: "现在不能这样做，请看牌桌上的提示。",
  cards_not_held: "你手里没有这些牌。",
  not_a_play: "所选的牌不符合任何牌型，请重新选择。",
  does_not_beat: "所选的牌大不过上家：须牌型和张数相同且点数更大，或者出炸弹。",
});
