// What the spreadsheet readers say. Each remark may also name a worksheet, a row and a column.
import { Refusal } from "../../api";
import type { Problem } from "../../api/generated/common";
import { fill, language, problemText } from "../../ui";

const CAUSES: Record<string, string> = {
  adjustment_ignored: "调整分不会导入，请通过裁决录入",
  ambiguous_number: "“{value}”有两种读法，请去掉分隔符",
  ambiguous_date: "“{value}”的月和日有两种读法，请写成 2026-08-20",
  bad_quotes: "引号没有配对",
  cannot_be_scored: "无法计分（{reason}）",
  categories_skipped: "“{value}”作为组别太长，未被读取",
  chosen_twice: "与 {other_column} 列选了相同的内容",
  chips_do_not_add_up: "{table} 号桌第 {deal} 副的筹码合计为 {sum}，应为 {expected}",
  comma_in_name: "“{value}”中的逗号被当作姓名的一部分",
  damaged_workbook: "工作簿已损坏，请重新保存",
  doubtful_zero: "LibreOffice 保存 xls 时会把结果为文字的公式存成 0，请另存为 xlsx",
  empty_header_row: "这一行是空的，不能作为表头",
  empty_file: "文件是空的",
  encoding_guessed: "文件按 {encoding} 编码读取，如果“{value}”显示有误，请另存为“CSV UTF-8”",
  extra_cell: "“{value}”超出了表头的范围，请检查多余的分隔符",
  file_too_large: "文件超过 {limit} MiB",
  game_times_differ: "对局“{value}”在前面一行的时间不同",
  half_a_name: "只有姓或只有名，缺少另一列",
  hidden_in_doubt: "“{value}”既不是“是”也不是“否”，已按隐藏处理",
  ignored_cell: "选手已出局，“{value}”不计",
  ignored_column: "“{value}”这一列未被读取",
  impossible_chips: "{table} 号桌第 {deal} 副 {seat} 号位不可能是 {chips}",
  lost_character: "保存时有文字丢失，请另存为 xlsx 或 UTF-8",
  missing_cell: "{missing} 一格是空的",
  missing_column: "找不到 {missing} 列，请在表头中加上",
  missing_deal: "缺少第 {deal} 副的列",
  missing_header: "“{value}”所在的列没有表头",
  missing_name: "缺少姓名",
  name_differs: "这个座位是 {seated} 的，而不是“{written}”的；成绩将记给 {seated}",
  no_deals: "没有牌局列，表头应为 1、2、3……",
  no_games: "文件中没有对局",
  no_header: "没有表头，从“{value}”起每行都当作姓名",
  no_players: "没有找到选手",
  no_results: "表中没有成绩",
  no_times: "对局只有日期，没有时间，请写成 2026-08-20 17:30",
  not_a_date: "“{value}”不是日期和时间",
  not_a_deal: "“{value}”不是牌局编号或“从不”",
  not_a_number: "“{value}”不是整数",
  not_a_result: "“{value}”不是筹码数、“平均”或“退出”",
  not_yes_or_no: "“{value}”须为“是”、“否”或留空",
  not_a_sheet: "这不是表格或文本文件，请另存为 xlsx 或 CSV",
  not_names: "“{value}”不是姓名；如果这是报名名单，请在姓名列上方加上表头“姓名”",
  out_of_range: "“{value}”须在 {lowest} 至 {highest} 之间",
  password_protected: "工作簿有密码，请另存一份没有密码的",
  question_marks: "“{value}”在保存时可能丢失了文字",
  repeated_column: "“{value}”与 {other_column} 列含义相同，请改名或删除其一",
  repeated_id: "编号“{value}”与第 {other_row} 行重复",
  result_missing: "{player}（{table} 号桌 {seat} 号位）第 {deal} 副须填筹码、“平均”或“退出”",
  results_after_out: "选手出局之后的成绩不计",
  rounded_id: "编号“{value}”已被表格软件舍入，请将该列设为文本后重新输入",
  row_skipped: "“{value}”像是备注或合计，已跳过",
  row_without_name: "这一行没有姓名，已跳过",
  rows_above_header: "表头上方的 {count} 行已跳过",
  seat_empty: "{table} 号桌 {seat} 号位第 {deal} 副没有选手",
  seat_twice: "{table} 号桌 {seat} 号位第 {deal} 副有两个结果",
  several_worksheets: "多个工作表都有数据（{worksheets}），请只保留或指定一个",
  shared_name: "“{value}”与第 {other_row} 行同名，按两名选手处理",
  similar_teams: "队伍“{team}”（{name}）与“{other}”写法相近，如属笔误请更正",
  split_number: "数字似乎被逗号拆成了两格",
  spoilt_phone: "电话号码被表格软件当成了数字，未被读取，请把这一列设为文本格式",
  table_sum: "{table} 号桌第 {deals} 副的筹码合计不对",
  team_of_one: "队伍“{team}”只有一名选手：{name}",
  team_respelled: "“{value}”按队伍“{team}”处理",
  text_too_long: "文字超过 {longest} 个字符",
  too_many_cells: "文件超过 {limit} 个单元格",
  too_many_columns: "文件超过 {limit} 列",
  too_many_rows: "文件超过 {limit} 行",
  unknown_encoding: "无法识别文字编码，请另存为 xlsx 或 UTF-8",
  unknown_worksheet: "没有名为“{value}”的工作表，现有：{worksheets}",
  workbook_too_large: "工作簿解压后超过 {limit} MiB",
  worksheet_skipped: "工作表“{value}”也有名单，但未被读取",
  year_guessed: "“{value}”按 {date} 读取，其他日期按同样的顺序读取",
};

const PLACES = { worksheet: "工作表“{worksheet}”", row: "第 {row} 行", column: "{column} 列" };

function inChinese({ code, details }: Problem): string | undefined {
  const cause = CAUSES[code];
  if (!cause || [...cause.matchAll(/\{(\w+)\}/g)].some(([, name = ""]) => !(name in details))) return undefined;
  const place = Object.entries(PLACES).flatMap(([part, text]) => (part in details ? [text] : []));
  return fill(`${place.length ? `${place.join("，")}：` : ""}${cause}。`, details);
}

/** A problem that came inside an answer, in the reader's language. */
export function remarkText(problem: Problem): string {
  if (language.value === "en") return problem.message.charAt(0).toUpperCase() + problem.message.slice(1);
  return inChinese(problem) ?? problemText(new Refusal(400, problem));
}

/** An error that is worded each time it is drawn, and so follows a change of language. */
export const worded = (text: () => string) => Object.defineProperty(new Error(), "message", { get: text });

/** For the `catch` of a call that reads a file. */
export function rethrowRemark(error: unknown): never {
  throw error instanceof Refusal && !error.isTemporary ? worded(() => remarkText(error)) : error;
}
