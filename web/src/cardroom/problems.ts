import "../deals/problems";
import { translateProblems } from "../ui";

translateProblems({
  custody_out_of_order: "这不是牌盒 {tray} 的下一步。请在备注中说明原因。",
  entry_id_used: "这条交接记录已经登记过，请刷新页面。",
  no_such_deal: "第 {session} 场没有第 {deal} 副。",
  no_such_seal: "本赛事没有这个封条代码。请输入完整代码，包括连字符。",
  no_such_tray: "第 {session} 场没有牌盒 {tray}。",
  too_many_trays: "一个文件最多列出 {limit} 个牌盒。请按场次分别打印。",
  tray_withdrawn: "牌盒 {tray} 已停用。请记录为已交回，或在备注中说明原因。",
  trays_missing: "请至少选择一个牌盒。",
  weak_passphrase: "口令太容易被猜到。请使用至少 {least} 个多样的字符，例如五个互不相关的词。",
});
