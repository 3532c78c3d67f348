// Chinese for what the rooms and the games can say to a player. The English is the server's own.
import { translateProblems } from "../../ui";

translateProblems({
  game_over: "对局已经结束。",
  game_moved_on: "对局刚刚有了变化，这次操作未生效，请再看一下。",
  not_now: "现在不能这样做。",
  too_many_changes: "你在这一局中改动的次数过多。",
  out_of_turn: "还没有轮到你。",
  terms_missing: "提议须包含对局条件。",
  term_fixed: "本项目不能更改这项条件。",
  asked_already: "对方刚刚拒绝，请走一步之后再提。",
  nothing_offered: "对方的提议或请求已经失效。",
  no_take_backs_left: "约定的悔棋次数已经用完。",
  nothing_to_take_back: "你还没有走棋。",
  answer_first: "对方请求悔棋，请先答复。",
  bad_chat_line: "每条消息须为 1 至 {most} 个字符。",
  chat_full: "每局最多可发 {most} 条消息。",
});
