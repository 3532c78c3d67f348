import { language, words } from "../../ui";
import { type Colour, FILES, type Kind, type Piece, type Pieces, pointsOf } from "./position";

export const t = words({
  board: ["Xiangqi board", "象棋棋盘"],
  letters: ["Letters", "字母棋子"],
  turnRound: ["Turn the board", "翻转棋盘"],
  key: [
    "K general · A advisor · E elephant · H horse · R chariot · C cannon · P soldier",
    "K 将帅 · A 士仕 · E 象相 · H 马 · R 车 · C 炮 · P 卒兵",
  ],
  check: ["Check!", "将军！"],
  moved: ["{piece}, {from} to {to}", "{piece} {from} 至 {to}"],
  canGo: ["move here", "可走到这里"],
  canTake: ["take", "可吃"],
  stuck: ["That piece has no legal move.", "这枚棋子现在不能走。"],
  notThere: ["It cannot go there. Choose a marked point.", "不能走到那里，请选择有标记的位置。"],
  answerCheck: ["Your general is in check: that move does not save it.", "正被将军，这样走不能解将。"],
  repeated: [
    "This position has occurred twice. A third time is a draw, or a loss for perpetual check or chase.",
    "此局面已出现两次。再出现一次即判和，长将或长捉者判负。",
  ],
  quiet: ["A draw in {moves} {moves|move|moves} each, unless a piece is taken.", "再有 {moves} 回合不吃子即判和。"],
});

const names = words({
  red: ["Red {kind}", "红{kind}"],
  black: ["Black {kind}", "黑{kind}"],
});

const KINDS: Record<Kind, [english: string, letter: string, red: string, black: string]> = {
  k: ["general", "K", "帥", "將"],
  a: ["advisor", "A", "仕", "士"],
  b: ["elephant", "E", "相", "象"],
  n: ["horse", "H", "傌", "馬"],
  r: ["chariot", "R", "俥", "車"],
  c: ["cannon", "C", "炮", "砲"],
  p: ["soldier", "P", "兵", "卒"],
};

export const faceOf = ({ kind, colour }: Piece, isLettered: boolean) =>
  KINDS[kind][isLettered ? 1 : colour === "red" ? 2 : 3];

// Pieces are carved in the old characters, and written about in today's.
const WRITTEN = { red: "帅仕相马车炮兵", black: "将士象马车炮卒" };
const writtenName = ({ kind, colour }: Piece) => WRITTEN[colour].charAt(Object.keys(KINDS).indexOf(kind));

export const pieceName = (piece: Piece) =>
  names(piece.colour, { kind: language.value === "zh" ? writtenName(piece) : KINDS[piece.kind][0] });

/** Red counts in Chinese numerals, and Black in Arabic ones. */
export const numeral = (count: number, colour: Colour) =>
  colour === "red" ? "一二三四五六七八九".charAt(count - 1) : String(count);

/** Each player numbers the files from their own right. */
export const fileNumber = (point: string, colour: Colour) =>
  colour === "red" ? FILES.length - FILES.indexOf(point.charAt(0)) : FILES.indexOf(point.charAt(0)) + 1;

/** The move that led to these pieces. In Chinese it is said as players say it: 炮二平五. */
export function moveName(pieces: Pieces, move: string): string {
  const [from, to] = pointsOf(move);
  const piece = pieces.get(to);
  if (!piece) return "";
  if (language.value !== "zh") return t("moved", { piece: pieceName(piece), from, to });
  const { colour, kind } = piece;
  const ahead = (point: string) => (Number(point[1]) - Number(from[1])) * (colour === "red" ? 1 : -1);
  const twins = [...pieces]
    .filter(([point, other]) => point !== to && point[0] === from[0] && other.kind === kind && other.colour === colour)
    .map(([point]) => ahead(point) > 0);
  const place = twins.every(Boolean) ? "后" : twins.some(Boolean) ? "中" : "前";
  // An advisor's or an elephant's direction says which of the two it was.
  const which =
    twins.length && !"ab".includes(kind)
      ? place + writtenName(piece)
      : writtenName(piece) + numeral(fileNumber(from, colour), colour);
  const way = ahead(to) > 0 ? "进" : ahead(to) < 0 ? "退" : "平";
  const where = numeral(from[0] === to[0] ? Math.abs(ahead(to)) : fileNumber(to, colour), colour);
  return names(colour, { kind: `方：${which}${way}${where}` });
}
