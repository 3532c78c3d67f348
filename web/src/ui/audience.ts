import { words } from "./language";

/** The hint of a field of free text: who will read it, and when. */
export const audience = words({
  atOnce: ["Published at once.", "立即公布。"],
  withDraw: ["Published with the draw, and at once after it.", "抽签后公布；此后的修改立即公布。"],
  onLadder: ["Published on a ladder, once they have played.", "参赛后随积分榜公布。"],
  whenApproved: ["Published when the conditions are approved.", "规程批准后公布。"],
  afterClose: [
    "Published when the session has closed. Until then only staff see it.",
    "本场结束后公布，此前仅工作人员可见。",
  ],
  adjustment: [
    "Published on the player’s page and scorecard when the session has closed. The amount shows at once.",
    "本场结束后在选手页面和成绩单上公布；调整的分数立即显示。",
  ],
  staff: [
    "Not on the public site. It stays in the audit trail, and in the event’s export.",
    "不在公开网站显示。会记入审计记录和赛事导出文件。",
  ],
  entryId: ["An ID goes into the export, and not on the public site.", "编号会写入导出文件，不在公开网站显示。"],
  ladder: [
    "Names, teams and IDs are published with the ladder, so use no phone numbers or e-mail addresses as IDs.",
    "姓名、队伍和账号会随积分榜公布，请勿用手机号或电子邮箱作账号。",
  ],
  director: [
    "For the director, not for other tables or the public site.",
    "供裁判长查看，不向其他牌桌或公开网站显示。",
  ],
});
