import { Refusal } from "../api/refusal";
import { chips } from "./format";
import { fill, language } from "./language";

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
  token_expired: "登录已过期，请重试。",
  bad_token: "登录信息无效，请重新登录或加入。",
  sign_in_busy: "当前登录人数过多，请稍后再试。",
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

const grouped = (value: string) => (/^-?[1-9]\d{3,8}$/.test(value) ? chips(Number(value)) : value);

/** What went wrong, in the reader's language. */
export function problemText(error: unknown): string {
  if (!(error instanceof Refusal)) return error instanceof Error ? error.message : String(error);
  if (language.value === "en") return error.message;
  const details = Object.fromEntries(Object.entries(error.details).map(([name, value]) => [name, grouped(value)]));
  const fits = (text?: string) => text && [...text.matchAll(/\{(\w+)\}/g)].every(([, name = ""]) => name in details);
  const known = translations.map((byCode) => byCode[error.code]).find(fits);
  if (known) return fill(known, details);
  return `${CHINESE_BY_STATUS[error.status] ?? "出错了"}：${error.message}`;
}
