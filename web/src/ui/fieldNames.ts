// The server names a field as the API does. A message shows what the form calls it.
import { words } from "./language";

const common = words({
  answer: ["What you found or did", "核查结果或处理方式"],
  approved_by: ["Approved by", "批准方"],
  deadline_ms: ["Deadline", "截止时间"],
  categories: ["Categories", "组别"],
  club: ["Club", "俱乐部"],
  deal: ["Deal", "牌局"],
  decision: ["Decision", "决定"],
  delay_deals: ["Delay in deals", "延迟副数"],
  delay_minutes: ["Delay in minutes", "延迟分钟数"],
  description: ["Description", "说明"],
  device_name: ["Device’s name", "设备名称"],
  email: ["Email", "电子邮箱"],
  expected_entries: ["Entries expected", "预计报名数"],
  expires_at_ms: ["Expires", "到期时间"],
  federation_name: ["Federation’s name", "协会名称"],
  "first table": ["First table", "起始桌号"],
  game_id: ["Game’s ID", "对局编号"],
  house_players: ["House players", "电脑选手"],
  id: ["ID", "编号"],
  "last table": ["Last table", "结束桌号"],
  level: ["Level", "级别"],
  name: ["Name", "姓名或名称"],
  note: ["Note", "备注"],
  notes: ["Further conditions of contest", "竞赛规程的补充规定"],
  number: ["Member number", "会员号"],
  "number of spares": ["Spare copies", "备用份数"],
  passphrase: ["Passphrase", "口令"],
  phone: ["Phone", "电话"],
  player_id: ["Player’s ID", "选手编号"],
  query: ["Search", "搜索"],
  reason: ["Reason", "理由"],
  restart_at_ms: ["Restart time", "恢复时间"],
  scopes: ["Scopes", "权限范围"],
  seat: ["Seat", "座位"],
  seconds: ["Seconds", "秒数"],
  table: ["Table", "桌号"],
  tables: ["Tables", "桌数"],
  team: ["Team", "队伍"],
  text: ["Text", "内容"],
  "the timetable's length": ["Items in the timetable", "日程的项数"],
  through_deal: ["Last deal", "最后一副"],
  time_zone: ["Time zone", "时区"],
  timetable: ["Timetable", "日程"],
  "timetable.starts_at_ms": ["Time in the timetable", "日程中的时间"],
  "timetable.title": ["Item in the timetable", "日程中的事项"],
  username: ["User name", "用户名"],
  value: ["Value", "公开值"],
  venue: ["Venue", "场地"],
});

type Labeller = (path: string) => string | undefined;

const labellers: Labeller[] = [common.find];

/** Adds an app's own labels. */
export function labelFields(labeller: Labeller): void {
  labellers.push(labeller);
}

/** For a path such as `details.timetable[2].title`: the label of the longest part of it that has one. */
export function fieldLabel(path: string): string {
  const parts = path.replace(/\[\w*\]/g, "").split(".");
  for (let end = parts.length; end > 0; end--) {
    for (let start = 0; start < end; start++) {
      const label = labellers.map((find) => find(parts.slice(start, end).join("."))).find(Boolean);
      if (label) return label;
    }
  }
  return parts.join(" ").replaceAll("_", " ");
}
