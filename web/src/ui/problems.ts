import { Refusal } from "../api/refusal";
import { fieldLabel } from "./fieldNames";
import { chips } from "./format";
import { fill, language } from "./language";

// What any page can meet. Each app adds its own.
const chinese: Record<string, string> = {
  unreachable: "无法连接服务器。请检查网络后重试。",
  signed_out: "请先登录。",
  wrong_password: "用户名或密码不正确。",
  account_disabled: "此账号已停用，请联系协会管理员。",
  credential_refused: "登录或通行证已失效，请重新登录或加入。",
  pass_revoked: "裁判长已吊销此设备的通行证。",
  no_role: "你在本赛事中没有此角色，请联系协会管理员。",
  event_not_found: "没有这项赛事。",
  rate_limited: "请求太频繁，请稍后再试。",
  too_many_streams: "这个账号或设备打开的页面太多，请关闭一些。",
  token_expired: "登录已过期，请重试。",
  token_withdrawn: "你的登录状态或角色已变更，请重试。",
  bad_token: "登录信息无效，请重新登录或加入。",
  sign_in_busy: "当前登录人数过多，请稍后再试。",
  no_token: "请先登录。",
  bus_unavailable: "部分服务暂时不可用，请稍后再试。",
  wrong_role: "你的角色不能进行这项操作。",
  wrong_federation: "这个账号不属于该协会。",
  bad_event_id: "没有这项赛事。",
  wrong_table: "此设备属于另一张牌桌。",
  wrong_event: "你无权访问这项赛事。",
  field_unknown_choice: "所选的值无效，请刷新页面后重新选择。",
  busy: "赛事刚刚发生变化，请再试一次。",
  internal: "服务器出错，详情见其日志。",
  malformed: "有一项输入的格式不对，请检查数字是否为整数。",
  too_slow: "网络太慢，请求未能送达，请重试。",
  headers_too_large: "请求头过大，请清除本网站的 Cookie 后重试。",
  too_large: "内容超过 {max_kib} KiB 的上限。",
  too_many_values: "内容超过 {limit} 项的上限。",
  fonts_not_built: "服务器缺少生成 PDF 所需的字体，请运行 make fonts。",
  printing_interrupted: "文件未能生成完毕，请重试。",
  service_unavailable: "部分服务暂时不可用，请稍后再试。",
  journal_damaged: "已保存的记录“{journal}”已损坏。",
  later_release: "服务器正在升级，请稍后再试。若持续出现，请升级 Evenhand。",
  store_unavailable: "暂时无法保存数据，请稍后再试。",
  store_not_replicated: "数据尚未完成备份，请再试一次。",
  limit_reached: "已达到 {limit} 的数量上限。",
  field_missing: "“{field}”不能为空。",
  field_too_long: "“{field}”不能超过 {most} 个字符。",
  field_unprintable: "“{field}”含有控制字符，请重新输入。",
  field_out_of_range: "“{field}”须在 {least} 至 {most} 之间。",
  out_of_range: "数值须在 {least} 至 {most} 之间。",
  text_missing: "内容不能为空。",
  text_too_long: "内容不能超过 {limit} 个字符。",
  text_invisible: "内容含有不可见字符，请重新输入。",
  reason_missing: "请填写理由，以便记入审计记录。",
};

const CHINESE_BY_STATUS: Record<number, string> = {
  400: "输入有误",
  401: "登录信息无效或已过期",
  403: "没有权限",
  404: "未找到",
  409: "现在不能这样做",
  413: "内容太大",
  429: "请求太频繁，请稍后再试",
  503: "服务暂时不可用，请稍后再试",
};

// Latest first. A code may have several, as formats give it different details.
const translations = [chinese];

/** Adds Chinese for `Problem` codes; blanks name the problem's details. The English is the server's own message. */
export function translateProblems(byCode: Record<string, string>): void {
  translations.unshift(byCode);
}

export type Phrase = readonly [english: RegExp, chinese: string];

const phrases: Phrase[] = [];

/** Adds Chinese for the detail that the server gives in English: `problem`. */
export function translatePhrases(more: Phrase[]): void {
  phrases.push(...more);
}

function phraseText(english: string): string {
  const found = language.value === "zh" && phrases.find(([pattern]) => pattern.test(english));
  return found ? english.replace(...found) : english;
}

const grouped = (value: string) => (/^-?[1-9]\d{3,8}$/.test(value) ? chips(Number(value)) : value);

const WORDED: Record<string, (value: string) => string> = {
  problem: phraseText,
  field: fieldLabel,
  setting: fieldLabel,
};

/** What went wrong, in the reader's language. */
export function problemText(error: unknown): string {
  if (!(error instanceof Refusal)) return error instanceof Error ? error.message : String(error);
  const field = error.details.field ?? error.details.setting;
  // "The first table must be…" is in words already.
  const isRaw = field && !error.message.startsWith(`The ${field} `);
  const message = isRaw ? error.message.replace(field, () => `“${fieldLabel(field)}”`) : error.message;
  if (language.value === "en") return message;
  const details = Object.fromEntries(
    Object.entries(error.details).map(([name, value]) => [name, (WORDED[name] ?? grouped)(value)]),
  );
  const fits = (text?: string) => text && [...text.matchAll(/\{(\w+)\}/g)].every(([, name = ""]) => name in details);
  const known = translations.map((byCode) => byCode[error.code]).find(fits);
  if (known) return fill(known, details);
  return `${CHINESE_BY_STATUS[error.status] ?? "出错了"}：${message}`;
}
