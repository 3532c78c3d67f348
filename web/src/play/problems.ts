import { Refusal } from "../api/refusal";
import { problemText, translateProblems, words } from "../ui";
import "../table/problems";

// What the server can say to a player, beyond what it says to any table.
translateProblems({
  plain_http: "页面未使用 HTTPS，须裁判长同意后才能继续发牌。请告知裁判长。",
  door_code_refused: "此二维码已失效，请重新扫描屏幕上的二维码。",
  door_closed: "报名入口已关闭，请让裁判长打开。",
  door_full: "申请加入的人太多，请直接找裁判长。",
  no_sign_up: "这个地址没有报名表。",
  sign_up_closed: "报名已截止，请联系裁判长。",
  sign_up_not_open: "报名尚未开始。",
  event_full: "名额已满。",
  too_many_sign_ups: "报名人数过多，请联系裁判长。",
  signed_up_too_often: "你取消报名的次数过多，请向裁判长申请名额。",
  signed_up_already: "你已经报名，请到签到处签到。",
  check_in_first: "签到后即可领取你的会员链接。",
  consent_missing: "须接受竞赛规程才能报名。",
  conditions_changed: "竞赛规程刚刚有改动，请重新阅读。",
  bad_email: "电子邮箱的格式不对。",
  bad_phone: "电话号码的格式不对。",
  not_entered: "你已报名，但还没有列入参赛名单。",
  ask_to_withdraw: "现在已不能自行取消报名，请告知裁判长。",
  name_taken: "这里已经有人叫 {name}。请加上能区分的字；如果那就是你，请向裁判长索取你的链接。",
  player_link_refused: "此链接已失效，请向裁判长索取你的链接。",
  member_link_refused: "此会员链接已失效，请向裁判长索取新链接。",
  member_not_entered: "你没有报名这项赛事，请联系该赛事的裁判长。",
  member_link_withheld: "这里无法提供你的会员链接。请向裁判长索取。",
  seat_in_use: "有人正通过另一个链接使用这个座位。如果这是你的座位，请向裁判长索取它的链接。",
  player_link_worn_out: "此链接更换设备的次数过多，请向裁判长索取新链接。",
  directors_device: "裁判长正在用这台设备参赛，因此不能打开其他选手的链接。",
  not_in_session: "你在第 {session} 场没有座位。",
  too_many_protests: "本场不能再提交申诉，请呼叫裁判长。",
  ask_to_return: "请让裁判长安排你重新加入。",
  not_admitted: "裁判长还没有同意你加入。",
  not_seated: "你在这副牌中没有座位。",
  dealt_with_decks: "本场用实体牌进行，请告诉发牌员或记录员。",
  too_many_raises: "这手牌加注次数过多，只能弃牌、跟注或全下。",
  too_many_absences: "每场最多可暂时离座 {limit} 次，请找裁判长。",
  cards_pending: "牌还没有发到，请重试。",
  not_released: "还有牌桌没有打完这副牌。",
  hand_ruled: "裁判长已对第 {deal} 副作出裁定。",
});

const t = words({
  late: ["Too late: the hand had moved on, so that did not count.", "晚了一步：牌局已经继续，这次操作未生效。"],
});

const LATE = ["hand_moved_on", "out_of_turn", "hand_finished", "hand_over", "nobody_to_act"];

export const refusalText = (error: unknown) =>
  error instanceof Refusal && LATE.includes(error.code) ? t("late") : problemText(error);
