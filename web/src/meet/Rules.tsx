import type * as contest from "../api/generated/contest_settings";
import { termsText } from "../games/terms";
import { chips, DataTable, words } from "../ui";
import { datesOf } from "./Disciplines";
import { agreesTerms, onlineCourse, onlineNames } from "./online";
import { antes, blinds, dayName, joined, meetTerm, nameOfWord, timeControl } from "./wording";

/** Also the labels of the console's settings. */
export const ruleName = words({
  dates: ["Dates", "日期"],
  first_date: ["First day", "开始日期"],
  last_date: ["Last day", "结束日期"],
  working_windows: ["Windows on working days", "工作日计分时段"],
  holiday_windows: ["Windows on holidays", "节假日计分时段"],
  holidays: ["Public holidays", "法定节假日"],
  make_up_days: ["Make-up working days", "调休上班日"],
  weekends_are_holidays: ["Weekends count as holidays", "周末按节假日计"],
  whole_game_inside: ["A game must start and end in one window", "对局须在同一时段内开始并结束"],
  finalists: ["Finalists", "决赛名额"],
  entered_only: ["Only games between entered players count", "只计入已报名选手之间的对局"],
  online: ["Played here", "在本平台对局"],
  terms: ["Terms offered first", "默认对局条件"],
  main_seconds: ["Seconds for each player", "每方用时（秒）"],
  byo_yomi_seconds: ["Seconds in a byo-yomi period", "每次读秒（秒）"],
  periods: ["Byo-yomi periods", "读秒次数"],
  move_seconds: ["Seconds for a move (0: no limit)", "每步限时（秒，0 为不限）"],
  take_backs: ["Take-backs for each player", "每方可悔棋次数"],
  chat: ["Chat is allowed", "允许聊天"],
  games_a_day: ["Games that count each day against the same opponents", "每天与相同对手的计分局数"],
  win_points: ["Points for a win", "胜局得分"],
  draw_points: ["Points for a draw", "和局得分"],
  terms_seconds: ["Seconds to agree the terms", "商定条件的时限（秒）"],
  first_move_seconds: ["Seconds for the first move", "第一步的时限（秒）"],
  forgiven_ms: ["Network delay forgiven on a move (ms)", "每步豁免的网络延迟（毫秒）"],
  komi: ["Komi", "贴目"],
  komi_halves: ["Komi, in half points", "贴目（以半目计）"],
  marking_seconds: ["Seconds of silence that lose while marking dead stones", "确认死子时无响应判负的时限（秒）"],
  forbidden_moves: ["Black has forbidden moves", "黑方有禁手"],
  turn_seconds: ["Seconds for a turn", "每次行动时限（秒）"],
  bank_seconds: ["Seconds in each player’s time bank", "每人备用时间（秒）"],
  time_outs: ["Time-outs before the server plays", "超时几次后托管"],
  base_points: ["Base points", "底分"],
  kitty_face_up: ["The landlord’s three cards are shown", "底牌亮明"],
  table_players: ["Players at a table", "每桌人数"],
  fewest_players: ["Fewest players, after the wait", "等待后的最少开桌人数"],
  table_wait_seconds: ["Seconds to wait for a full table", "等待满桌的时间（秒）"],
  orbits: ["Orbits in a game", "每局圈数"],
  next_hand_seconds: ["Seconds between hands", "两手之间的间隔（秒）"],
  date: ["Date", "比赛日期"],
  starts: ["Starts", "开赛时间"],
  rest_minutes: ["Minutes of rest between rounds", "轮间休息（分钟）"],
  adjourns: ["Adjourns", "休赛时间"],
  resumes: ["Resumes", "续赛时间"],
  stack: ["Starting chips", "起始筹码"],
  betting: ["Betting", "下注方式"],
  action_seconds: ["Seconds to act (0: no clock)", "行动时限（秒，0 为不计时）"],
  levels: ["Levels", "盲注级别"],
  level: ["Level", "级别"],
  blinds: ["Blinds", "盲注"],
  small_blind: ["Small blind", "小盲"],
  big_blind: ["Big blind", "大盲"],
  ante: ["Ante", "前注"],
  big_blind_ante: ["Big-blind ante", "大盲前注"],
  smallest_chip: ["Smallest chip", "最小筹码"],
  minutes: ["Minutes", "分钟"],
  break_minutes: ["Break after it", "之后休息"],
  heats: ["Draws in the first round", "第一阶段抽签轮数"],
  heat_games: ["Games after each draw", "每轮局数"],
  medal_games: ["Games in the medal round", "奖牌赛局数"],
  redeals: ["Redeals before a game counts for 0", "无人叫地主时的重发次数"],
  stake: ["A farmer’s stake (the landlord’s is double)", "农民输赢分（地主加倍）"],
  first_bid_rotates: ["The first bid moves on with each game", "每局轮流先叫"],
  points_carry_on: ["The medal round keeps the first round’s points", "奖牌赛带入第一阶段积分"],
  game_minutes: ["Minutes planned for a game", "每局预计用时（分钟）"],
  games: ["Games in a match", "每场对局数"],
  time: ["Time control", "用时"],
  increment_seconds: ["Seconds added for each move", "每步加秒"],
  play_off_time: ["Time control in a play-off", "加赛用时"],
  play_off_games: ["Games in each play-off", "每次加赛的局数"],
  first_colour: ["Moves first", "先行方"],
  second_colour: ["Moves second", "后行方"],
});

const t = words({ yes: ["Yes", "是"], no: ["No", "否"], none: ["None", "无"] });

const course = words({
  qualifier: [
    "A game counts if it ends within the dates and a window. The ladder goes by points, then fewer games, then the earlier last game. The next in line replaces a finalist who withdraws before the final starts.",
    "在规定日期和时段内结束的对局计入成绩。积分榜依次按积分高、局数少、最后一局结束早排名。决赛开赛前有选手退赛的，由下一位递补。",
  ],
  freeze_out: [
    "Stacks carry on, and new blinds apply from the next hand, with a dead button. The chip race puts nobody out. Whoever lasts longer is placed higher; if two go out together, the larger starting stack is.",
    "筹码逐手延续，新盲注从下一手起生效，采用死按钮规则。换码不淘汰选手。越晚出局名次越高；同一手出局的，该手开始时筹码多者在前。",
  ],
  dou_dizhu: [
    "Tables and the order of bidding go by drawn number. Bombs change nothing. The top three play for the medals. Ties go by win rate, then wins as landlord, then a play-off.",
    "按签号分桌并决定叫牌顺序，炸弹不加倍。前三名进入奖牌赛。同分时依次比较胜率、地主胜局数，仍相同则加赛。",
  ],
  knockout: [
    "Drawn numbers meet as 1–5, 2–6, 3–7 and 4–8, and the semi-finals’ losers play for third. Colours swap with each game of a match. Running out of time loses. Any play-offs repeat until the match is decided.",
    "按签号 1–5、2–6、3–7、4–8 对阵，半决赛负者争夺季军。同一场比赛每局交换先后手，超时判负。如需加赛，赛至分出胜负为止。",
  ],
});

const winning = words({
  qualifier: ["The top {finalists} of the ladder go on to the final.", "积分榜前 {finalists} 名进入决赛。"],
  freeze_out: ["The last player with chips wins.", "最后仍有筹码的选手获得冠军。"],
  dou_dizhu: [
    "Whoever has the most points after the medal round wins; the other two take silver and bronze.",
    "奖牌赛结束后积分最高的选手获得冠军，另两人按积分获得银牌和铜牌。",
  ],
  knockout: [
    "A match goes to whoever wins more of its games. The winner of the final takes gold, and its loser silver.",
    "每场比赛胜局多者获胜。决赛胜者获得金牌，负者获得银牌。",
  ],
});

export const howWon = (settings: contest.ContestSettings) =>
  Object.entries(settings).map(
    ([part, value]) => !!value && winning.find(part, { finalists: settings.qualifier?.finalists ?? 0 }),
  );

type Line = [name: string, value: string | number | boolean];

const windows = (list: contest.DailyWindow[]) => list.map(({ opens, closes }) => `${opens}–${closes}`).join(", ");

/** The server sends fields in alphabetical order, so every part names its own in the order to read them. */
function linesOf(settings: contest.ContestSettings): Line[] {
  const { qualifier, freeze_out, dou_dizhu, knockout, day } = settings;
  const ofDay = day && {
    date: dayName(day.date) || "–",
    starts: day.starts,
    ...(!freeze_out && { rest_minutes: day.rest_minutes }),
    ...(day.adjourns !== day.resumes && { adjourns: day.adjourns, resumes: day.resumes }),
  };
  const ofQualifier = qualifier && {
    dates: datesOf(settings),
    working_windows: windows(qualifier.working_windows),
    ...((qualifier.weekends_are_holidays || qualifier.holidays.length > 0) && {
      holiday_windows: windows(qualifier.holiday_windows),
    }),
    ...(qualifier.holidays.length > 0 && { holidays: joined(...qualifier.holidays.map(dayName)) }),
    ...(qualifier.make_up_days.length > 0 && { make_up_days: joined(...qualifier.make_up_days.map(dayName)) }),
    weekends_are_holidays: qualifier.weekends_are_holidays,
    whole_game_inside: qualifier.whole_game_inside,
    entered_only: !!qualifier.entered_only,
    finalists: qualifier.finalists,
  };
  const ofDouDizhu = dou_dizhu && {
    heats: dou_dizhu.heats,
    heat_games: dou_dizhu.heat_games,
    medal_games: dou_dizhu.medal_games,
    points_carry_on: dou_dizhu.points_carry_on,
    first_bid_rotates: dou_dizhu.first_bid_rotates,
    redeals: dou_dizhu.redeals,
    stake: dou_dizhu.stake,
    game_minutes: dou_dizhu.game_minutes,
  };
  const ofKnockout = knockout && {
    games: knockout.games,
    time: timeControl(knockout.time),
    ...(knockout.play_off_time && {
      play_off_time: timeControl(knockout.play_off_time),
      play_off_games: knockout.play_off_games,
    }),
    first_colour: nameOfWord(knockout.first_colour),
  };
  return Object.entries({
    ...(!qualifier && ofDay),
    ...ofQualifier,
    ...(freeze_out && {
      stack: freeze_out.stack,
      betting: nameOfWord(freeze_out.betting),
      ...(!!freeze_out.action_seconds && { action_seconds: freeze_out.action_seconds }),
    }),
    ...ofDouDizhu,
    ...ofKnockout,
  });
}

function onlineLines(discipline: string, online: contest.OnlineSettings): Line[] {
  const terms = online.terms && termsText(discipline, online.terms);
  const own = onlineNames(discipline).map(
    (name): Line => (name === "komi_halves" ? ["komi", String(online[name] / 2)] : [name, online[name]]),
  );
  return terms ? [[agreesTerms(discipline) ? "terms" : "time", terms], ...own] : own;
}

function worded(value: Line[1]): string {
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  return typeof value === "number" ? chips(value) : value || t("none");
}

function Lines({ lines }: { lines: Line[] }) {
  return (
    <dl class="meet-rules">
      {lines.map(([name, value]) => (
        <div key={name}>
          <dt>{ruleName.find(name) ?? name}</dt>
          <dd>{worded(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Every setting of a contest, for its conditions. */
export function Rules({ settings }: { settings: contest.ContestSettings }) {
  const online = settings.qualifier?.online;
  return (
    <>
      <p>{Object.entries(settings).map(([part, value]) => value && course.find(part))}</p>
      <Lines lines={linesOf(settings)} />
      {online && (
        <section class="stack">
          <h3>{ruleName("online")}</h3>
          {onlineCourse(settings.discipline, online).map((text) => (
            <p key={text}>{text}</p>
          ))}
          <Lines lines={onlineLines(settings.discipline, online)} />
        </section>
      )}
      {settings.freeze_out && (
        <DataTable
          label={ruleName("levels")}
          rows={settings.freeze_out.levels}
          columns={[
            { title: ruleName("level"), cell: (_, at) => meetTerm("levelN", { level: at + 1 }) },
            { title: ruleName("blinds"), cell: (level) => joined(blinds(level), antes(level)), numeric: true },
            { title: ruleName("smallest_chip"), cell: (level) => chips(level.smallest_chip), numeric: true },
            { title: ruleName("minutes"), cell: (level) => level.minutes, numeric: true },
            { title: ruleName("break_minutes"), cell: (level) => level.break_minutes || "–", numeric: true },
          ]}
        />
      )}
    </>
  );
}
