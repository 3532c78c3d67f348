import { translateProblems } from "../../ui";
import "../../teams/problems";

translateProblems({
  team_out: "你的队伍已没有后续场次。",
  deadline_passed: "已过截止时间，请找裁判长。",
  line_up_fixed: "座位已经抽签，请改为申请换人。",
  line_up_size: "须选 {places} 人，现在选了 {named} 人。",
  not_in_team: "其中有选手已不在你的队伍中。",
  already_asked: "已有一项涉及 {name} 的申请在等待批准，请先撤回。",
  captain_link_worn_out: "此链接更改的次数过多，请向裁判长索取新链接。",
});
