// Chinese for the dealing service's refusals that both the console and the card room meet.
import { translateProblems } from "../ui";

translateProblems({
  cards_issued: "第 {session} 场的牌已经发出，不能再指定公开值。",
  deal_opened: "已有牌桌开始第 {deal} 副，最早只能从第 {earliest} 副起替换。",
  deals_closed: "第 {session} 场已经结束。",
  deals_in_play: "第 {session} 场已经开赛，座位数和副数不能再改。",
  deals_not_closed: "第 {session} 场结束后才能打印。",
  deals_not_open: "本场尚未开赛。",
  no_deal_to_replace: "所有牌局都已开始，没有可替换的了。",
  no_reserve_left: "每场最多使用 {limit} 套牌。",
  no_scorecards: "这些牌桌没有可打印的成绩单。",
  no_session_for_value: "每一场都已指定公开值，或其牌已交给备牌室。",
  no_such_set: "本场没有这套牌。",
  no_value_awaited: "没有场次在等待公开值。已录入的值不能更改。",
  public_value_awaited: "第 {session} 场须先录入公开值才有牌：{description}",
  public_value_entered: "第 {session} 场的公开值已录入，不能更改。",
  public_value_named: "第 {session} 场已指定公开值。",
  public_value_not_named: "第 {session} 场没有指定公开值。",
  public_values_differ: "这些场次等待的公开值不同，请分别录入。",
  secret_missing: "这份赛事副本不含未打的牌，请用恢复包还原。",
  set_replaced: "这套牌已从第 {deal} 副起被替换。",
  too_many_tables: "一个文件最多容纳 {tables} 桌。请选择桌号范围。",
  wrong_vault_key: "这台服务器的密钥打不开本赛事的牌，请用创建赛事时的 EVENHAND_VAULT_KEY 启动。",
});
