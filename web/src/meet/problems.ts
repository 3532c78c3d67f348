// Chinese for what the server can say about a meet. The English is the server's own.
import { translateProblems } from "../ui";

const LIFE = {
  contest_twice: "每个项目只能有一场预选赛和一场决赛。",
  not_a_meet: "这项赛事不是运动会，也不属于运动会。",
  not_a_contest: "这项赛事不是运动会的预选赛或决赛。",
  not_a_final: "预选赛没有决赛选手，也不抽签。",
  not_a_qualifier: "这是决赛，不是预选赛。",
  format_fixed: "比赛的项目和类型不能更改。",
  no_qualifier: "本项目没有预选赛，请导入报名名单。",
  qualifier_not_finished: "请先结束预选赛。",
  no_entry_list: "只有决赛才有报名名单。",
  final_has_started: "决赛已经开始。请在“比赛”页办理退赛。",
  numbers_not_drawn: "请先抽取签号。",
  contest_not_started: "裁判长尚未宣布开赛。",
  contest_finished: "比赛已结束，裁判长可以重开。",
  contest_decided: "冠军已经产生。",
  not_decided: "还有对局没有完成。",
  director_only: "只有裁判长可以录入此项。",
  wrong_table: "此设备属于 {table} 号桌。",
  no_such_report: "找不到要更正的记录。",
  report_changed: "这条记录刚被他人改动。请关闭后重新查看。",
  numbers_changed: "期间已有人抽过签，请先查看。",
  no_preview: "只有导入决赛选手可以预览。",
  not_still_in: "该选手不在本场比赛中，或已经出局。",
  other_players: "选手名单与本局或本轮不符。",
};

const QUALIFIER = {
  before_first_date: "结束于 {at}，早于开始日期 {date}。",
  after_last_date: "结束于 {at}，晚于结束日期 {date}。",
  outside_windows: "结束于 {at}，不在当天的计分时段（{windows}）内。",
  started_outside_window: "结束于 {at}，但不能确定是在同一时段内开始的。",
  repeat_differs: "此编号之前已收到另一个时间或结果，更正之前以那一份为准。",
  repeat_corrected: "裁判长已更正此局，以更正为准。",
  repeat_struck: "裁判长已删除此局，恢复后才计入。",
  bad_game_time: "缺少对局的结束时间，或时间无效。",
  bad_game_start: "对局的开始时间无效，或晚于结束时间。",
  game_in_future: "对局的结束时间在未来，请检查时区。",
  bad_game_players: "对局没有选手，或选手过多。",
  bad_game_player: "每位选手都需要编号，且编号、姓名和队伍不能过长或换行。",
  bad_game_points: "对局的积分超出范围。",
  player_twice_in_game: "同一位选手在一局中有两个成绩。",
};

const FREEZE_OUT = {
  card_seen_twice: "{card} 在这手牌中出现了两次。",
  bad_card: "“{card}”不是一张牌。",
  wrong_card_count: "这里需要 {count} 张牌。",
  cards_missing: "请录入 {seats} 号位的亮牌或盖牌。",
  cards_disagree: "已录入的牌得出的是另一个结果。",
  side_pots_need_cards: "各底池的赢家不同，请录入亮出的牌。",
  hand_in_play: "请先完成或撤销正在进行的这手牌。",
  hand_not_open: "现在没有进行中的牌。已确认的牌只有裁判长可以更正。",
  hand_not_finished: "这手牌还没有打完。",
  table_moved_on: "另一台设备已先录入，现在是第 {hand} 手。请对照屏幕继续。",
  other_stacks: "第 {hand} 手开始时的筹码与服务器的记录不符。",
  stacks_changed: "开始录入之后筹码已有变动，请重新清点。",
  wrong_level: "计时已到第 {level} 级，请重新开始这手牌。",
  impossible_result: "{seat} 号位的结果须在 {least} 至 {most} 之间，且为最小筹码的整数倍。",
  impossible_stack: "{seat} 号位的筹码须为 {chip} 的整数倍。",
  chips_do_not_add_up: "筹码合计为 {total}，应为 {wanted}。",
  race_due: "本级别第一手牌之前，须先换掉面值小于 {chip} 的筹码。",
  no_race_due: "本级别不需要换码。",
  wrong_race_winners: "换码应有 {winners} 位不同的赢家，且都持有零码。",
};

const GAMES = {
  winner_not_at_table: "获胜者不是本桌的选手。",
  landlord_not_at_table: "地主不在 {table} 号桌。",
  landlord_without_game: "未进行的对局没有地主。",
  table_finished: "{table} 号桌已完成本轮。",
  wrong_round: "现在是第 {round} 轮。",
  wrong_game: "现在应录入第 {game} 局。",
  no_draw_due: "第 {round} 轮现在不需要抽签。",
  match_decided: "这场比赛已分出胜负。",
  match_not_ready: "这场比赛的选手尚未确定。",
  no_draws: "本项目的对局不能下和。",
  draw_has_winner: "和棋没有胜者。",
};

translateProblems({ ...LIFE, ...QUALIFIER, ...FREEZE_OUT, ...GAMES });
