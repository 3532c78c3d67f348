import { words } from "../../ui";
import type { BoardProps } from "../board";
import { at } from "../stones/Drawing";
import type { Lines } from "../stones/points";
import { StoneBoard } from "../stones/StoneBoard";
import "./problems";
import "./gomoku.css";

const t = words({
  forbidden: ["forbidden to Black", "黑方禁手"],
  restricted: ["× Forbidden to Black", "× 黑方禁手点"],
  played: ["With forbidden moves", "有禁手"],
  winning: ["in the winning row", "获胜连线"],
});

const LINES: Lines = { letters: "ABCDEFGHIJKLMNO", stars: ["dd", "ld", "hh", "dl", "ll"] };

export function GomokuBoard(props: BoardProps) {
  const stones = props.position.gomoku;
  if (!stones) return null;
  const { forbidden, winning_line: won } = stones;
  const marks = [
    ...forbidden.map((point) => (
      <path key={point} class="gomoku-forbidden" {...at(point)} d="M-0.22 -0.22l0.44 0.44m0 -0.44l-0.44 0.44" />
    )),
    ...won.map((point) => <circle key={point} class="gomoku-won" {...at(point)} r="0.47" />),
  ];
  const rule = props.view.pairing?.settings?.forbidden_moves && t(forbidden.length ? "restricted" : "played");
  return (
    <StoneBoard
      {...props}
      {...{ stones, marks }}
      lines={LINES}
      facts={rule && <span>{rule}</span>}
      remarkOn={(point) => (forbidden.includes(point) ? t("forbidden") : won.includes(point) && t("winning"))}
    />
  );
}
