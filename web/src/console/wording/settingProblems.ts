// Why a setting or an entry list does not fit. The server gives the cause as an English phrase, not as a code.
import { translatePhrases, translateProblems } from "../../ui";

translateProblems({
  bad_setting: "设置“{setting}”不符合要求：{problem}。",
  changed_meanwhile: "表单打开之后，其他人修改了“{field}”。本次没有保存。",
  would_void: "这项更改会使已完成的工作作废，因此没有执行。",
  draw_changed: "座位已经重新抽签，请先查看新的抽签结果。",
  conditions_changed: "规程在显示之后又有改动，请重新阅读。",
  field_does_not_fit: "这份名单不符合赛制，无法抽签：{problem}。",
});

translatePhrases([
  [/^is missing$/, "不能为空"],
  [/^must be from (\S+) to (\S+), not (\S+)$/, "须在 $1 至 $2 之间，而不是 $3"],
  [/^must be one of (.+)$/, "须为以下之一：$1"],
  [/^can be at most (\S+)$/, "最多 $1 项"],
  [/^must be (\S+) characters at most$/, "最多 $1 个字符"],

  [/^must list 3, 5, 7 or 9 matches$/, "须列出 3、5、7 或 9 轮对局"],
  [/^must add up to (\S+) at most$/, "合计不能超过 $1"],
  [/^must add up to the session's (\S+) deals$/, "合计须等于本场的 $1 副"],
  [/^must be smaller than the quarter-final.*/, "半决赛人数须少于四分之一决赛、多于决赛"],
  [/^must be even.*/, "须为偶数，因为同分得一半"],
  [/^must be match points.*/, "须为比赛分、同座位总分或筹码之一"],
  [/^must be 0 for no final.*/, "须为 0，或不少于 2"],
  [/^must be the same number from each group$/, "每个小组晋级的队数须相同"],
  [/^must each be 2 or more$/, "每个小组至少须有 2 桌"],
  [/^must not name a tie-break twice$/, "同一种比较方法不能出现两次"],
  [/^must not name a category twice$/, "同一组别不能出现两次"],
  [/^must list (\S+) places at most$/, "最多列出 $1 个名次"],
  [/^must list (\S+) at most$/, "最多列出 $1 项"],
  [/^must go from the largest.*/, "须从高到低排列"],

  [/^must be a multiple of the smallest chip.*/, "须为最小筹码的整数倍"],
  [/^must (?:hold|number) 1 to (\S+)(?: levels)?$/, "须有 1 至 $1 级"],
  [/^has (\S+), but a blind must be a multiple.*/, "$1 须为最小筹码的整数倍"],
  [/^has (\S+), but a blind must be less than the stack, (\S+)$/, "$1 须小于起始筹码 $2"],
  [
    /^must each keep the smallest chip.* up to (\S+)$/,
    "每一级的最小筹码须保持不变，或变为上一级的整数倍（最多 $1 倍）",
  ],

  [/^must be a date such as (\S+)$/, "须为日期，如 $1"],
  [/^must be a time such as (\S+)$/, "须为时间，如 $1"],
  [/^must be on the first date.*/, "不能早于开始日期，且须在其后一年之内"],
  [/^must be after it opens.*/, "结束须晚于开始；跨过午夜的时段请拆成两段"],
  [/^is only for Go$/, "仅适用于围棋"],
  [/^is only for .+$/, "仅适用于象棋"],
  [/^must be odd, as a game of Go.*/, "须带半目，因为围棋不能下和"],
  [/^cannot also be holidays$/, "不能同时是节假日"],
  [/^cannot be before the adjournment$/, "不能早于休赛时间"],
  [/^must be odd where there is no play-off$/, "不设加赛时须为奇数"],
  [/^must differ from the first$/, "不能与先行方相同"],

  [/^an event takes (\S+) to (\S+) players, not (\S+)$/, "须有 $1 至 $2 名选手，现有 $3 名"],
  [/^a club night takes (\S+) to (\S+) players, .* not (\S+)$/, "连同电脑选手须有 $1 至 $2 人，现有 $3 人"],
  [/^a club night is planned round by round$/, "俱乐部之夜逐轮安排"],
  [/^no table size gives each of (\S+) players.*/, "$1 名选手无论几人一桌，都会有人没有对手"],
  [/^this final takes (\S+) to (\S+) players, not (\S+)$/, "本决赛须有 $1 至 $2 名选手，现有 $3 名"],
  [/^this team cup takes (\S+) to (\S+) teams, not (\S+)$/, "须有 $1 至 $2 支队伍，现有 $3 支"],
  [/^session (\S+) seats 2 to (\S+) players, not (\S+)$/, "第 $1 场可坐 2 至 $2 名选手，现有 $3 名"],
  [/^session (\S+) seats 2 to (\S+) teams, not (\S+)$/, "第 $1 场可坐 2 至 $2 支队伍，现有 $3 支"],
  [/^(\S+) players cannot all have an opponent at tables of (\S+)$/, "$1 名选手分坐 $2 人桌，会有人没有对手"],
  [/^tables of three cannot seat (\S+) players$/, "$1 名选手无法正好分成三人一桌"],
  [/^a player is in the draw twice$/, "有一名选手重复出现"],
]);
