import { words } from "../../ui";

export const t = words({
  pass: ["Pass", "停一手"],
  passNow: ["Yes, pass", "确认停一手"],
  stay: ["Play on", "继续对局"],
  firstPass: [
    "You give up this move. If your opponent passes too, the count begins.",
    "你将放弃这一手。若对方也停一手，即开始数子。",
  ],
  secondPass: ["Your opponent has passed, so the count begins.", "对方已停一手，你再停一手即开始数子。"],
  captures: ["Captures: Black {black}, White {white}", "提子：黑 {black}，白 {white}"],
  ko: ["ko", "劫"],
  dead: ["marked dead", "已标为死子"],
  areab: ["Black's area", "黑方的地"],
  areaw: ["White's area", "白方的地"],
  count: ["Black {black}, White {white} + {komi} komi", "黑 {black}，白 {white} + 贴 {komi}"],
  blackLeads: ["Black by {lead}", "黑多 {lead} 点"],
  whiteLeads: ["White by {lead}", "白多 {lead} 点"],
  accept: ["Accept", "同意结果"],
  resume: ["Resume play", "继续对局"],
  mark: ["Tap each dead group, then accept. Tap again to undo.", "点选所有死棋，然后同意结果。再点一次可取消。"],
  changed: [
    "Your opponent changed the ringed stones. Check them before you accept.",
    "对方改动了红圈棋子的死活，请核对后再同意。",
  ],
  waiting: ["You have accepted. Waiting for your opponent.", "你已同意，等待对方确认。"],
  theyAccepted: [
    "Your opponent has accepted. Tap any group that is wrongly marked, or accept too.",
    "对方已同意。死活有误请点选棋子，否则请同意结果。",
  ],
  lastChance: ["If you resume, all stones live at the next count.", "若再次继续对局，下次数子时盘上棋子全部算活棋。"],
});
