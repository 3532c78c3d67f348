// Chinese for the refusals of Xiangqi's rules. The English is the server's own.
import { translateProblems } from "../../ui";

translateProblems({
  not_iccs: "“{move}”不是 ICCS 格式的着法（如 h2e2）。",
  no_piece_there: "{point} 上没有你的棋子。",
  piece_cannot_go_there: "这枚棋子不能这样走。",
  generals_facing: "将帅不能照面。",
  general_in_check: "这样走会被将军。",
});
