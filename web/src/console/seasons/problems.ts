import { translateProblems } from "../../ui";

translateProblems({
  season_not_found: "协会中没有这个赛季。",
  season_changed: "其他人刚刚修改了这个赛季。请重新打开，再做一次修改。",
  bad_weight: "权重须在 0.01 至 {most} 之间，最多两位小数；{weight} 不符合要求。",
  event_chosen_twice: "同一赛事在一个赛季中只能选一次。",
  event_without_places: "{name} 没有最终名次。综合赛会请选择其各项决赛。",
});
