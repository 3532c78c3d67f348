import type { AuditEntry } from "../../api/generated/common";
import { nameOfWord } from "../../meet/wording";
import { dateAndTime, signed, words } from "../../ui";
import { flagName, seals } from "../floor/wording";
import { meetAuditWord, spelledReport } from "../meet/audit";
import { memberAuditWord } from "../members/audit";
import { rulingName } from "../rulings/kinds";
import { publicationLabel } from "../setup/PublicationStep";
import { settingLabel } from "../setup/settings";
import { signUpLabel } from "../signUp/SignUpSettingsForm";
import { nameOf, term } from "./terms";

const kinds = words({
  federation_named: ["Federation named", "协会命名"],
  account_made: ["Account made", "创建账号"],
  account_changed: ["Account changed", "修改账号"],
  account_invited: ["Invitation made", "生成邀请"],
  password_reset: ["Password link made", "生成重设密码链接"],
  password_set: ["Password set", "设置密码"],
  key_made: ["Key made", "创建密钥"],
  key_revoked: ["Key revoked", "吊销密钥"],
  key_used: ["Key used for people’s data or an export", "密钥用于个人资料或导出"],
  event_created: ["Event created", "创建赛事"],
  details_set: ["Details changed", "修改赛事信息"],
  settings_set: ["Settings changed", "修改赛制"],
  publication_set: ["Publication changed", "修改公开方式"],
  expected_entries_set: ["Expected entries changed", "修改预计报名数"],
  conditions_approved: ["Conditions of contest approved", "批准竞赛规程"],
  sign_up_set: ["Sign-up changed", "修改网上报名设置"],
  sign_ups_cleared: ["Sign-ups cleared", "清除报名"],
  sign_ups_restored: ["Cleared sign-ups brought back", "恢复已清除的报名"],
  role_granted: ["Role given", "授予角色"],
  role_removed: ["Role removed", "取消角色"],
  entries_set: ["Entry list loaded", "导入报名名单"],
  entry_added: ["Entry added", "补充报名"],
  entry_corrected: ["Entry corrected", "更正报名信息"],
  entry_withdrawn: ["Player withdrawn", "选手退赛"],
  entry_reinstated: ["Withdrawal taken back", "撤销退赛"],
  team_withdrawn: ["Team withdrawn", "整队退赛"],
  team_reinstated: ["Team’s withdrawal taken back", "撤销整队退赛"],
  withdraw_team: ["Team withdrawn", "整队退赛"],
  reinstate_team: ["Team’s withdrawal taken back", "撤销整队退赛"],
  entry_substituted: ["Player substituted", "替换选手"],
  place_refilled: ["Free place filled", "递补名额"],
  seats_drawn: ["Seats drawn", "座位抽签"],
  draw_cancelled: ["Draw cancelled", "取消抽签"],
  seats_changed: ["Seats changed", "调整座位"],
  opening_abandoned: ["Opening abandoned", "开赛未完成"],
  session_opened: ["Session opened", "开赛"],
  session_paused: ["Play paused", "暂停比赛"],
  session_resumed: ["Play resumed", "恢复比赛"],
  results_announced: ["Provisional results announced", "公示成绩"],
  protest_lodged: ["Protest lodged", "登记申诉"],
  protest_decided: ["Protest decided", "处理申诉"],
  step_cancelled: ["Refused step cancelled", "取消无法完成的步骤"],
  closing_abandoned: ["Closing abandoned", "本场未能结束"],
  cut_recorded: ["Cut recorded", "确定晋级名单"],
  session_closed: ["Session closed", "结束本场"],
  house_players_set: ["House players changed", "修改电脑选手人数"],
  night_held: ["Next round held", "暂缓下一轮"],
  night_ended: ["Night ended", "结束今晚比赛"],
  session_reopening: ["Session reopened", "重开本场"],
  join_codes_made: ["Table codes made", "生成牌桌代码"],
  join_code_replaced: ["Table code replaced", "更换牌桌代码"],
  device_joined: ["Device joined", "设备加入"],
  pass_revoked: ["Device revoked", "吊销设备"],
  player_links_made: ["Players’ links made", "生成选手链接"],
  player_link_opened: ["Player’s link opened", "打开选手链接"],
  player_link_replaced: ["Player’s link replaced", "更换选手链接"],
  member_link_used: ["Member’s link used", "使用会员链接"],
  member_link_shown: ["Member’s link shown", "显示会员链接"],
  member_link_opened: ["Member’s link opened on a new device", "在新设备上打开会员链接"],
  member_link_replaced: ["Member’s link replaced", "更换会员链接"],
  seat_taken_over: ["Player changed device", "选手更换设备"],
  captain_links_made: ["Captains’ links made", "生成队长链接"],
  captain_link_replaced: ["Captain’s link replaced", "更换队长链接"],
  captains_deadline_set: ["Captains’ deadline set", "设置队长截止时间"],
  line_up_named: ["Line-up named", "提交上场阵容"],
  substitution_asked: ["Substitution asked for", "申请换人"],
  substitution_approved: ["Substitution approved", "批准换人"],
  substitution_declined: ["Substitution declined", "不批准换人"],
  substitution_taken_back: ["Request for a substitution taken back", "撤回换人申请"],
  door_opened: ["Door opened", "开放入口"],
  door_closed: ["Door closed", "关闭入口"],
  director_plays: ["Director plays too", "裁判长参赛"],
  announcement_posted: ["Announcement made", "发布通知"],
  announcement_removed: ["Announcement removed", "删除通知"],
  marked_absent: ["Player marked absent", "将选手标为暂离"],
  marked_present: ["Player marked back", "将选手标为已返回"],
  table_taken_over: ["Recorder replaced", "更换记录设备"],
  commands_set_aside: ["Entries set aside", "录入被搁置"],
  winners_mismatch: ["Winners differ from the cards", "赢家与牌不符"],
  player_out: ["Out by the three-stack rule", "因三倍筹码规则出局"],
  seal_refused: ["Seal refused", "封条有误"],
  flag_resolved: ["Flag resolved", "处理提示"],
  table_inspected: ["Director looked at a table", "裁判长查看牌桌"],
  table_kill: ["Table entered a killed hand", "牌桌录入死牌"],
  table_exposed: ["Table entered an exposed card", "牌桌录入露牌"],
  table_fouled: ["Table entered a fouled deal", "牌桌录入牌局作废"],
  table_bare_result: ["Table entered a bare result", "牌桌仅录结果"],
  undo_past_card: ["Undo past a revealed card", "撤销越过已亮出的牌"],
  undo_of_time: ["Undo of a call of time", "撤销超时判定"],
  result_disputed: ["Result disputed", "结果有异议"],
  paper_previewed: ["Director previewed standings not yet released", "裁判长预览尚未公开的成绩"],
  paper_imported: ["Paper sheet imported", "导入纸质记分表"],
  deals_planned: ["Deals planned", "安排牌局"],
  deals_committed: ["Deals committed to", "公布牌局承诺值"],
  public_value_named: ["Public value named", "指定公开值"],
  public_value_entered: ["Public value entered", "录入公开值"],
  deals_replaced: ["Reserve set swapped in", "换用备用牌"],
  deal_replaced: ["One deal replaced", "更换一副牌"],
  deals_remade: ["New deals made for missing ones", "重新生成缺失的牌"],
  deals_recovered: ["Deals brought from a recovery kit", "从恢复包取回牌"],
  cards_issued: ["Unplayed cards issued", "发出未打的牌"],
  seal_labels_issued: ["Seal labels issued", "发出封条标签"],
  spares_set: ["Spare decks changed", "修改备用牌数量"],
  secrets_found_public: ["Secrets found to be public", "发现密钥已公开"],
  secrets_published: ["Secrets published", "公布密钥"],
  event_exported: ["Event exported", "导出赛事"],
  event_imported: ["Event imported", "导入赛事"],
  kit_passphrase_set: ["Recovery kit’s passphrase set", "设置恢复包口令"],
  kit_made: ["Recovery kit made", "生成恢复包"],
  kit_restored: ["Restored from a recovery kit", "从恢复包恢复"],
  custody_logged: ["Custody of trays logged", "登记牌盒交接"],
});

const kindsInRounds = words({
  session_opened: ["Round opened", "本轮开赛"],
  closing_abandoned: ["Closing abandoned", "本轮未能结束"],
  session_closed: ["Round closed", "结束本轮"],
  session_reopening: ["Round reopened", "重开本轮"],
});

const details = words({
  name: ["Name", "名称"],
  team: ["Team", "队伍"],
  line_up: ["Line-up", "上场阵容"],
  deadline_ms: ["Deadline", "截止时间"],
  illness: ["Illness", "因病"],
  comes_in: ["Joins the line-up", "进入上场阵容"],
  old_name: ["Formerly", "原名"],
  player: ["Player", "选手"],
  incoming: ["Replaced by", "接替者"],
  id: ["ID", "编号"],
  scopes: ["Scopes", "权限范围"],
  route: ["Route", "接口"],
  role: ["Role", "角色"],
  admin: ["Administrator", "管理员"],
  disabled: ["Disabled", "已停用"],
  holds_both: ["Directs and sees the cards", "兼任裁判长和备牌室"],
  format: ["Format", "项目"],
  rehearsal: ["Rehearsal", "演练"],
  venue: ["Venue", "场地"],
  time_zone: ["Time zone", "时区"],
  timetable: ["Timetable", "日程"],
  notes: ["Further conditions", "补充规定"],
  entries: ["Entries", "报名数"],
  edition: ["Edition", "版次"],
  approved_by: ["Approved by", "批准方"],
  no_show: ["No-show", "未到场"],
  places: ["Table/seat", "桌号/座位"],
  seed: ["Seed of the draw", "抽签种子"],
  clubs_apart: ["Clubmates kept apart", "同俱乐部选手分桌"],
  redraw: ["Drawn again", "重新抽签"],
  until_ms: ["Protests until", "申诉截止"],
  house_players: ["House players", "电脑选手"],
  taken_back: ["Taken back", "已撤销"],
  upheld: ["Upheld", "申诉成立"],
  advancing: ["Advancing", "晋级数"],
  links: ["Links", "链接数"],
  codes: ["Codes", "代码数"],
  device: ["Device", "设备"],
  device_name: ["Device", "设备"],
  epoch: ["Recorder’s turn", "第几台记录设备"],
  seat: ["Seat", "座位"],
  amount: ["Amount", "数额"],
  chips: ["Chips by seat", "各座位筹码"],
  averaged_seats: ["Seats averaged", "得平均分的座位"],
  through_deal: ["Through deal", "至第几副"],
  lead_limit: ["Lead limit", "领先上限"],
  flag: ["Flag", "提示"],
  verdict: ["Finding", "核对结果"],
  new: ["New hands", "新成绩"],
  stop_at_three_stacks: ["Results stop at a three-stack exit", "三倍筹码出局后的成绩不计"],
  differing: ["Differing hands", "不一致"],
  chips_before: ["Chips before", "原筹码"],
  sessions: ["Sessions", "场数"],
  set: ["Set", "牌套"],
  fingerprint: ["Fingerprint", "指纹"],
  made_at_ms: ["Kit made", "恢复包生成时间"],
  commitment: ["Commitment", "承诺值"],
  description: ["Value named", "指定的值"],
  value: ["Value", "值"],
  form: ["As", "形式"],
  sign_ups: ["Sign-ups", "报名数"],
  spares: ["Spares", "备用数量"],
  step: ["Step", "环节"],
  count: ["Count", "数量"],
  trays: ["Trays", "牌盒"],
});

const values = words({
  duplicate: ["Duplicate hold’em", "复式德州扑克"],
  decks: ["Every deal", "全部牌局"],
  pdf: ["Stacking sheet", "排牌单"],
  prepared: ["Prepared", "已排牌"],
  sealed: ["Sealed", "已封存"],
  delivered: ["Delivered", "已送达"],
  opened: ["Opened", "已启封"],
  returned: ["Returned", "已交回"],
});

const spaced = (word: string) => word.replaceAll("_", " ");

export const auditTitle = ({ kind }: AuditEntry, inRounds = false) =>
  (inRounds ? kindsInRounds.find(kind) : undefined) ??
  kinds.find(kind) ??
  rulingName(kind) ??
  meetAuditWord(kind) ??
  memberAuditWord(kind) ??
  spaced(kind);

function label(path: string): string {
  // Items of a list are numbered: "prizes.2", "timetable.1.title".
  const [, name = path, item] = /^(.*?)\.(\d+)/.exec(path) ?? [];
  const known =
    details.find(name) ??
    signUpLabel(name) ??
    settingLabel(name) ??
    publicationLabel(name) ??
    meetAuditWord(name) ??
    memberAuditWord(name) ??
    spaced(name);
  return item ? `${known} ${item}` : known;
}

function value(path: string, text: string): string {
  if (/^(true|false)$/i.test(text)) return term(text.toLowerCase() === "true" ? "yes" : "no");
  if (path.endsWith("_ms") && !path.endsWith("turn_ms") && Number(text)) return dateAndTime(Number(text));
  if (path === "flag") return flagName(text);
  if (path === "verdict") return seals.find(text) ?? text;
  if (path === "step" || path === "form" || path === "format") return values.find(text) ?? meetAuditWord(text) ?? text;
  if (path === "before" || path === "after") return spelledReport(text);
  if (path === "discipline") return nameOfWord(text);
  if (path === "amount") return signed(Number(text));
  if (path === "role") return nameOf(text);
  const choice = /^(?:BETTING|SCORING|EVENT_KIND|TIE_BREAK|HALL_SCREEN)_([A-Z_]+)$/.exec(text)?.[1]?.toLowerCase();
  return choice ? (publicationLabel(choice) ?? nameOf(choice)) : text;
}

export function auditDetails(entry: AuditEntry): string[] {
  const isNews = ([name, text]: [string, string]) =>
    text !== "" && !name.endsWith("_id") && (text !== "false" || name === "upheld" || entry.kind === "account_changed");
  return Object.entries(entry.details)
    .filter(isNews)
    .sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true }))
    .map(
      ([path, text]) =>
        `${label(path)}: ${text
          .split(" → ")
          .map((side) => value(path, side))
          .join(" → ")}`,
    );
}
