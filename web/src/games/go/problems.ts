import { translateProblems } from "../../ui";

translateProblems({
  suicide: "这里是禁入点：落子后没有气，也不能提子。",
  ko: "打劫不能立即提回，请先在别处落子。",
  superko: "禁止全局同形：这手棋会重复此前出现过的局面。",
  no_stone: "这个点上没有棋子。",
});
