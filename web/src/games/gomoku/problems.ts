import { translateProblems } from "../../ui";

translateProblems({
  no_passing: "五子棋不能停一手。",
  overline: "长连禁手：黑方不能连成六子或更多。",
  double_four: "四四禁手：黑方不能一子同时形成两个四。",
  double_three: "三三禁手：黑方不能一子同时形成两个活三。",
});
