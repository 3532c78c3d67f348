import { translateProblems } from "../../ui";

translateProblems({
  conditions_not_approved: "选手报名时须接受竞赛规程，请先批准规程。",
  closes_before_opening: "截止时间须晚于开放时间。",
  clearing_not_found: "没有这次清除记录。",
  nobody_checked_in: "还没有人签到。",
  check_in_changed: "到场名单刚刚有变动，请重新核对。",
});
