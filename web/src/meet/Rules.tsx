import type * as contest from "../api/generated/contest_settings";
import { chips, DataTable, words } from "../ui";
import { datesOf } from "./Disciplines";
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
  date: ["Date", "比赛日期"],
  starts: ["Starts", "开赛时间"],
  rest_minutes: ["Minutes of rest between rounds", "轮间休息（分钟）"],
  adjourns: ["Adjourns", "休赛时间"],
  resumes: ["Resumes", "续赛时间"],
  stack: ["Starting chips", "起始筹码"],
  betting: ["Betting", "下注方式"],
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

type Line = [name: string, value: string | number | boolean];

const windows = (list: contest.DailyWindow[]) => list.map(({ opens, closes }) => `${opens}–${closes}`).join(", ");

function linesOf(settings: contest.ContestSettings): Line[] {
  const { qualifier, freeze_out, dou_dizhu, knockout, day } = settings;
  const ofQualifier = qualifier && {
    dates: datesOf(settings),
    working_windows: windows(qualifier.working_windows),
    holiday_windows: windows(qualifier.holiday_windows),
    holidays: joined(...qualifier.holidays.map(dayName)),
    make_up_days: joined(...qualifier.make_up_days.map(dayName)),
    weekends_are_holidays: qualifier.weekends_are_holidays,
    whole_game_inside: qualifier.whole_game_inside,
    finalists: qualifier.finalists,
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
    ...(day && !qualifier && { ...day, date: dayName(day.date) || "–" }),
    ...ofQualifier,
    ...(freeze_out && { stack: freeze_out.stack, betting: nameOfWord(freeze_out.betting) }),
    ...dou_dizhu,
    ...ofKnockout,
  });
}

function worded(value: Line[1]): string {
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  return typeof value === "number" ? chips(value) : value || t("none");
}

/** Every setting of a contest, for its conditions. */
export function Rules({ settings }: { settings: contest.ContestSettings }) {
  return (
    <>
      <dl class="meet-rules">
        {linesOf(settings).map(([name, value]) => (
          <div key={name}>
            <dt>{ruleName.find(name) ?? name}</dt>
            <dd>{worded(value)}</dd>
          </div>
        ))}
      </dl>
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
