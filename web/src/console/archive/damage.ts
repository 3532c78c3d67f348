// Chinese for what is wrong with an export. The server's English names a file, a place in it, and a fault.
import { type Phrase, translatePhrases } from "../../ui";

const FILE = String.raw`^((?:[\w-]+/)*[\w-]+\.[a-z]+|journals/)`;
const LINE = String.raw`${FILE}[,:] line (\d+)`;
const VALUES = String.raw`.*: it has (-?\d+), but the journals give (-?\d+)\.$`;

const OF_THE_ZIP: Phrase[] = [
  [/^it is not a zip file.*/, "它不是压缩包，或没有下载完整"],
  [/^it holds more than ([\d,]+) files$/, "压缩包内的文件超过 $1 个"],
  [/^it is larger than ([\d,]+) MiB once unzipped$/, "解压后超过 $1 MiB"],
  [/^it holds a path that leads out of it, (.*)/, "压缩包内有指向包外的路径 $1"],
  [/^it is not compressed in the usual way.*/, "压缩方式不是常规的 deflate"],
  [/^it holds (.*) twice$/, "压缩包内有两个 $1"],
  [
    /^.*it is in format (\d+) and this release reads up to (\d+).*/,
    "它是第 $1 版格式，本服务器只能读到第 $2 版，需要升级 Evenhand",
  ],
];

// The last two stand for the many ways in which records can break the rules.
const OF_A_FILE = [
  [`${FILE}: it is missing`, "缺少 $1"],
  [`${FILE}: it is damaged, or locked`, "压缩包内的 $1 已损坏，或设有密码"],
  [String.raw`${FILE}: it is larger than ([\d,]+) KiB`, "$1 超过 $2 KiB"],
  [`${FILE}: it is not the manifest`, "$1 不是 Evenhand 导出文件的清单"],
  [`${FILE}: it is not part of this export`, "$1 不属于这份导出文件"],
  [`${FILE}: it (?:has been changed|does not have the SHA-256)`, "$1 在导出后被改动过"],
  [String.raw`${FILE}.*: it has ([\d,]+) records, and the manifest says ([\d,]+)`, "$1 有 $2 条记录，按清单应为 $3 条"],
  [`${LINE} is not (?:valid JSON|UTF-8)`, "$1 第 $2 行已损坏，无法读取"],
  [`${LINE}.*: it has been changed`, "$1 第 $2 行在导出后被改动过"],
  [String.raw`${FILE}.*, row (\d+)${VALUES}`, "$1 第 $2 行写的是 $3，按比赛记录应为 $4"],
  [`${FILE}${VALUES}`, "$1 中有一处写的是 $2，按比赛记录应为 $3"],
  [String.raw`${FILE}.*?[,:] (?:line|row) (\d+)`, "$1 第 $2 行与比赛记录或规则不符"],
  [`${FILE}[,:] `, "$1 与比赛记录或规则不符"],
] as const;

translatePhrases([
  ...OF_THE_ZIP,
  ...OF_A_FILE.map(([start, chinese]): Phrase => [new RegExp(`${start}.*`, "s"), chinese]),
]);
