import { translateProblems } from "../../ui";

translateProblems({
  not_a_point: "棋盘上没有这个点。",
  point_taken: "这个点上已经有棋子。",
});
