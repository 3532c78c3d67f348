// Chinese for the refusals that a director or an administrator can meet. The English is the server's own.
import "../../deals/problems";
// A look at a table shows why its entries were set aside.
import "../../table/problems";
import { translateProblems } from "../../ui";
import "./settingProblems";

const ACCESS = {
  rate_limited: "操作太频繁，请 {retry_after_seconds} 秒后再试。",
  credential_refused: "登录已失效，请重新登录。",
  link_refused: "这个链接已用过、已过期或不完整，请索取新的链接。",
  wrong_old_password: "当前密码不正确。",
  password_length: "密码须为 {least} 至 {most} 个字符。",
  admin_only: "只有协会管理员可以这样做。",
  username_taken: "这个用户名已被使用，请换一个。",
  own_account: "不能停用自己的账号或取消自己的管理员身份，请找另一位管理员。",
  operator_account: "这是平台运营者的账号，只有本人可以修改。",
  federation_not_found: "没有这个协会。",
  account_not_found: "协会中没有这个账号。",
  holds_both_roles: "{name} 将同时担任裁判长并能看到未打的牌，须由管理员确认并写明理由。",
  no_tables: "还没有牌桌，请先录入选手。",
  join_code_refused: "这个代码已不再使用。",
  pass_not_found: "没有这个设备通行证。",
};

const EVENTS = {
  unknown_time_zone: "服务器不认识这个时区，请选择时间相同的另一个城市。",
  team_fixed: "比赛已经开始，只能更改替补的队伍。",
  entries_of_other_kind: "在个人赛和团体赛之间切换之前，请先清空报名名单。",
  setting_fixed: "第 {session} 场已经开赛，这些设置会改变它的赛制，因此不能保存。",
  play_has_started: "比赛已经开始，名单不能再这样改动。可以添加替补、更正姓名或办理退赛。",
  not_playing: "{name} 没有可让出的参赛名额。",
  not_a_reserve: "{name} 不是替补。",
  not_team_mates: "只有同队选手之间可以互换。",
  repeated_id: "另一名选手的编号也是“{value}”。",
  too_many_entries: "报名人数不能超过 {limit}。",
  place_lost: "{name} 的名额已经没有了。下一场开赛之前，可以通过重开上一场恢复。",
  player_not_found: "赛事中没有这名选手。",
};

const SESSIONS = {
  session_started: "第 {session} 场已经开赛。",
  no_such_session: "这一场不存在或尚未开赛。",
  previous_session_open: "请先结束上一场。",
  not_drawn: "第 {session} 场尚未抽签。",
  player_not_seated: "这名选手在第 {session} 场没有座位。",
  no_such_seat: "第 {session} 场没有这个座位。",
  seats_fixed: "循环赛的座位不能调换。",
  team_seats_fixed: "团体赛中坐错座位时，已打的牌作废，选手换回原位（D9）。",
  wrong_phase: "第 {session} 场目前的状态不允许这样做。",
  too_few_players: "至少需要两名选手。独自一桌的选手得平均分。",
  protest_not_found: "本场没有这项申诉。",
  protest_open: "还有申诉未处理，请先作出决定。",
  protest_decided: "这项申诉已有决定。如要上诉，请另行登记。",
  results_not_announced: "请先公示成绩。",
  results_provisional: "成绩还要公示 {seconds} 秒。请等待，或缩短公示时间。",
  results_behind: "成绩还在计算，请稍后再试。",
  next_session_started: "第 {session} 场已经开赛，晋级名单不能再改。仍可通过裁决更正分数。",
  table_unfinished: "{table} 号桌还没有打完第 {deal} 副。",
  cards_pending: "{table} 号桌第 {deal} 副的结果还未与牌核对。",
  flag_open: "{table} 号桌第 {deal} 副正等待裁判长裁决。",
  verdict_pending: "第 {deal} 副的三倍筹码规则还未判定。",
  session_closing: "本场正在结束，请在结束后再作裁决。",
  session_over: "本场已经结束，只能更正分数。",
};

const RULINGS = {
  bad_chips: "请填写每个座位的筹码，空位填 0。",
  deal_not_released: "这副牌还没有在所有牌桌打完。",
  id_reused: "这项裁决已经生效。请关闭窗口，另作新的裁决。",
  too_many_hands: "表中的成绩太多。请按整桌拆分，每份最多 {tables} 桌，再分别导入。",
  too_many_rulings: "本场的裁决数量已达上限。",
  no_such_table: "本场没有 {table} 号桌。",
  no_such_deal: "本场没有这副牌。",
  no_such_player: "这名选手不在本场。",
  no_such_flag: "没有这项提示。",
  not_released: "还有牌桌没有打完第 {deal} 副。",
  bad_seat: "没有这个座位。",
  hand_finished: "{table} 号桌已打完第 {deal} 副，请改用“更正一手牌”。",
  hand_not_finished: "{table} 号桌还没有打完第 {deal} 副，请改用“仅录结果”。",
  hand_not_open: "第 {deal} 副还没有开始。",
  hand_not_live: "这个座位没有可以判死的手牌。",
  result_proposed: "结果已提交确认，请先让牌桌撤销或确认。",
  seat_has_no_result: "这个座位是空位，或者得平均分。",
  seat_empty: "这个座位是空位。已打的牌请更正或作废。",
  impossible_chips: "{seat} 号位不可能是 {chips}：结果须为最小筹码的整数倍，且不能输掉超过起始筹码。",
  chips_do_not_add_up: "各座位的筹码合计为 {sum}，应为 {expected}。",
  bad_amount: "调整数额不能为 0，也不能超过十亿。",
  bad_lead_limit: "领先上限须在 0 与本场副数之间。",
  player_not_out: "{player} 并未出局。",
  player_already_out: "选手已经出局。如有需要，请先恢复其资格。",
  players_must_move: "本场坐错座位时，已打的牌作废，选手换回原位。",
  same_seat: "这正是该选手自己的座位。",
  seat_changed_hands: "换人之后不能再对调座位，请逐手更正。",
  no_substitutes: "决赛开始后不能换人。",
  seated_twice: "这名选手在本场已有座位。",
  no_deals_left: "这一桌已经开始最后一副牌。",
};

translateProblems({ ...ACCESS, ...EVENTS, ...SESSIONS, ...RULINGS });
