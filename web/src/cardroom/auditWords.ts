import type { AuditEntry } from "../api/generated/common";
import { words } from "../ui";
import { stepNames } from "./room";

const kinds = words({
  deals_planned: ["Planned the deals of {sessions} {sessions|session|sessions}", "安排了 {sessions} 场的牌局"],
  deals_committed: ["Committed to set {set}", "生成 {set} 套的承诺值"],
  public_value_named: ["Named the public value: {description}", "指定公开值：{description}"],
  public_value_entered: ["Entered the public value: {value}", "录入公开值：{value}"],
  deals_replaced: ["Put set {set} into play from deal {deal}", "从第 {deal} 副起改用 {set} 套"],
  deal_replaced: ["Took deal {deal} alone from set {set}", "仅第 {deal} 副改用 {set} 套"],
  deals_remade: ["Gave up the missing deals for set {set}", "放弃缺失的牌，改用 {set} 套"],
  deals_recovered: ["Brought set {set} from a recovery kit", "从恢复包取回 {set} 套"],
  cards_issued: ["Took the cards of set {set}: {form}", "取得 {set} 套的牌：{form}"],
  seal_labels_issued: ["Took the seal labels of set {set}", "取得 {set} 套的封条"],
  spares_set: ["Set the number of spares to {spares}", "将备用份数设为 {spares}"],
  secrets_found_public: ["Found the secrets to be public", "发现密钥已公开"],
  secrets_published: ["Published the secrets", "公布密钥"],
  custody_logged: ["{step}: {count} {count|tray|trays} ({trays})", "{step}：{count} 个牌盒（{trays}）"],
});

const forms = words({
  decks: ["every deal", "全部牌局"],
  deal: ["deal {deal}", "第 {deal} 副"],
  pdf: ["stacking sheet", "排牌单"],
  csv: ["CSV file", "CSV 文件"],
  json: ["JSON file", "JSON 文件"],
});

/** Words one of dealing's audit entries; undefined for another service's. */
export function dealingAuditText({ kind, details, deal }: AuditEntry): string | undefined {
  const form = forms.find(deal ? "deal" : (details.form ?? ""), { deal }) ?? "";
  return kinds.find(kind, { ...details, deal, form, step: stepNames.find(details.step ?? "") ?? "" });
}
