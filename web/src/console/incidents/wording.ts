import { words } from "../../ui";

export const t = words({
  gone_back: ["The server has lost saved data", "服务器丢失了已保存的数据"],
  restored: ["The server was restored from a backup", "服务器已从备份还原"],
  kit_restored: ["An event was restored from a recovery kit", "赛事已从恢复包还原"],
  noticed: ["Noticed {when}. It concerns: {names}.", "发现于 {when}。涉及：{names}。"],
  separator: ["; ", "；"],
  accounts: ["accounts and sign-ins", "账号与登录"],
  lostEvent: ["the event {id}, of which nothing is left", "赛事 {id}（已全部丢失）"],
  checkEvents: [
    "The latest work may be gone. The tables’ devices send their entries again by themselves. Check the audit trail, and repeat any later entry, draw, ruling or revoked device.",
    "最近的操作可能已丢失。各牌桌的设备会自动重新发送其录入。请查看审计记录，并重做此后的报名、抽签、裁决和设备吊销。",
  ],
  checkAccounts: [
    "Repeat any recent change of password, disabling of an account, import or deletion.",
    "请重做最近的密码修改、账号停用、导入和删除。",
  ],
  closedSince: [
    "If a session had closed and is not closed here, its cards are public: say so on the event’s pages, and they are never dealt again.",
    "如果某一场此前已经结束，而这里显示尚未结束，则该场的牌已经公开：请在该赛事的页面上标明，这些牌将不再使用。",
  ],
  shownSince: [
    "Spectators have seen every deal that all tables had finished. If the devices do not bring one back, foul it or replace it, and do not play it again.",
    "各桌都已打完的牌局，观众已经看到。如果设备未能补回其中某一副，请将它判为作废或更换，不要重打。",
  ],
  dismiss: ["I have checked", "已核对"],
  declare: ["A session had closed…", "有场次此前已结束…"],
  declareWarning: [
    "Its tables can then only send again what they had played. Playing it anew takes new decks. This cannot be undone.",
    "此后该场各桌只能重新发送已打过的内容。如要重赛，须重新排牌。此操作不能撤销。",
  ],
  declareSubmit: ["Its cards are public", "该场的牌已公开"],
  damaged: ["{name}: a stored record is damaged", "{name}：一条已保存的记录已损坏"],
  damagedEvent: [
    "The journal {journal} cannot be read. Other events are unharmed. An administrator can delete this one, and then load its recovery kit or export.",
    "记录“{journal}”无法读取。其他赛事不受影响。管理员可以删除本赛事，再载入其恢复包或导出文件。",
  ],
  damagedAccounts: [
    "The journal {journal} cannot be read. Restore the server from a backup.",
    "记录“{journal}”无法读取。请从备份还原服务器。",
  ],
  delete: ["Delete the event", "删除赛事"],
  wrongKey: ["{name}: the unplayed deals cannot be opened", "{name}：未打的牌无法打开"],
  wrongKeyHint: [
    "The server’s vault key is not the one that they were sealed under. Ask whoever runs the server to put the old key back, or delete the event and load its recovery kit.",
    "服务器的密钥不是封存这些牌时所用的那一个。请让服务器的运营者放回原来的密钥，或删除本赛事后载入其恢复包。",
  ],
  public: ["{name}: the cards of session {session} are public", "{name}：第 {session} 场的牌已经公开"],
  publicHint: [
    "The session had closed before, so the tables cannot play {count|deal|deals} {deals}. Finish it from what their devices send again, or from paper. To play on with new cards, swap in a reserve set.",
    "该场此前已经结束，因此各桌不能再打第 {deals} 副。请用设备重新发送的内容或纸质成绩完成本场。如要用新牌继续，请换用备用牌。",
  ],
  released: [
    "{name}: spectators have seen {count|deal|deals} {deals} of session {session}",
    "{name}：第 {session} 场的第 {deals} 副已向观众公开",
  ],
  releasedHint: [
    "The server lost that play, and the tables’ devices send it again. Check that every table’s hands are back. If not, enter them from paper, or foul or replace the deal: nothing else stops a table from playing known cards.",
    "服务器丢失了这些牌局的记录，各桌设备会重新发送。请核对每一桌的记录是否都已补回。如未补回，请按纸质成绩录入，或将该副判为作废或更换，否则牌桌仍可能重打已公开的牌。",
  ],
  deals: ["Go to the deals", "前往牌局"],
});
