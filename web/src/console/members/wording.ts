// Words that the register's pages share.
import { words } from "../../ui";
import "./problems";

export const memberTerm = words({
  members: ["Members", "会员"],
  member: ["Member", "会员"],
  number: ["Member number", "会员号"],
  club: ["Club", "俱乐部"],
  events: ["Events", "赛事"],
  eventCount: ["{count} {count|event|events}", "{count} 项赛事"],
  hidden: ["Hidden", "已隐藏"],
  email: ["Email", "电子邮箱"],
  phone: ["Phone", "电话"],
  history: ["History", "变更记录"],
  search: ["Search by name, number or club", "按姓名、会员号或俱乐部搜索"],
  nobody: ["No member matches.", "没有符合的会员。"],
  match: ["Match to members", "关联会员"],
});
