import { useState } from "preact/hooks";
import type { XiangqiPosition } from "../../api/generated/xiangqi_position";
import { Badge, Button, classes, language, remembered, useObservable } from "../../ui";
import type { BoardProps } from "../board";
import { Lines } from "./Lines";
import { Points } from "./Points";
import { after, type Colour, endsFrom, piecesOf, pointsOf, rowsFor } from "./position";
import { fileNumber, moveName, numeral, t } from "./wording";
import "./problems";
import "./xiangqi.css";

const QUIET_MOVES_TO_DRAW = 120;
const QUIET_MOVES_TO_WARN = 100;

const lettered = remembered("xiangqiLetters", false);

/** What the player has done towards a move. It lapses when the position changes. */
interface Choice {
  moment: string;
  point?: string;
  /** Drawn at once, while the server is asked. */
  sent?: string;
  slip?: "stuck" | "notThere" | "answerCheck";
}

function FileNames({ points, colour, isLettered }: { points?: string[]; colour: Colour; isLettered: boolean }) {
  const name = (point: string) => {
    if (language.value !== "zh") return point.charAt(0);
    return isLettered ? fileNumber(point, colour) : numeral(fileNumber(point, colour), colour);
  };
  return (
    <div class="xiangqi-files" aria-hidden="true">
      {points?.map((point) => (
        <span key={point}>{name(point)}</span>
      ))}
    </div>
  );
}

function warning({ occurrences, quiet_moves, legal }: XiangqiPosition): string {
  if (!legal) return "";
  if (occurrences === 2) return t("repeated");
  const moves = Math.ceil((QUIET_MOVES_TO_DRAW - quiet_moves) / 2);
  return quiet_moves >= QUIET_MOVES_TO_WARN ? t("quiet", { moves }) : "";
}

export function XiangqiBoard({ view, position: { xiangqi: position }, seat, act, isSending }: BoardProps) {
  const isLettered = useObservable(lettered);
  const [isTurned, setTurned] = useState(false);
  const [letteredAt, setLetteredAt] = useState<number>();
  const [lastChoice, setChoice] = useState<Choice>();
  if (!position) return null;

  const moment = `${view.pairing?.game_id} ${view.moves} ${view.moved_at_ms} ${position.board}`;
  const canMove = !!act && view.stage === "play" && view.to_move === seat;
  const { point: chosen, sent, slip } = (canMove && lastChoice?.moment === moment && lastChoice) || {};
  const standing = piecesOf(position.board);
  const pieces = sent ? after(standing, sent) : standing;
  const lastMove = sent ?? position.last_move;
  const ends = chosen ? endsFrom(position.legal, chosen) : [];
  const isCheck = position.in_check && !sent;
  const mover = pieces.get(pointsOf(lastMove)[1])?.colour;
  const checked = isCheck ? [...pieces].find(([, { kind, colour }]) => kind === "k" && colour !== mover) : undefined;
  const [bottom, top]: [Colour, Colour] = (seat === 2) === isTurned ? ["red", "black"] : ["black", "red"];
  const rows = rowsFor(bottom);

  const onPress = async (point: string) => {
    if (!canMove || isSending || sent) return;
    if (standing.get(point)?.colour === (seat === 1 ? "red" : "black")) {
      // A second tap keeps the piece in hand, as it may be half of a double tap.
      setChoice({ moment, point, slip: endsFrom(position.legal, point).length ? undefined : "stuck" });
    } else if (ends.includes(point)) {
      setChoice({ moment, sent: chosen + point });
      if (!(await act("move", chosen + point))) setChoice(undefined);
    } else if (chosen) {
      setChoice({ moment, point: chosen, slip: isCheck ? "answerCheck" : "notThere" });
    }
  };

  const switchFaces = () => {
    lettered.set(!isLettered);
    setLetteredAt(view.moves);
  };
  // On a phone the key pushes the player's clock off the screen, so it goes at the next move.
  const hasKey = isLettered && (!act || letteredAt === view.moves);

  return (
    <div class={classes("xiangqi", isLettered && "xiangqi-lettered", canMove && "xiangqi-moving")}>
      <div class="xiangqi-board">
        <FileNames points={rows[0]} colour={top} isLettered={isLettered} />
        <div class="xiangqi-field">
          <Lines />
          <Points
            {...{ rows, pieces, isLettered, chosen, ends, onPress }}
            lastMove={pointsOf(lastMove)}
            checked={checked?.[0]}
            onEscape={() => setChoice(sent ? lastChoice : undefined)}
          />
        </div>
        <FileNames points={rows[0]} colour={bottom} isLettered={isLettered} />
      </div>
      <div class="xiangqi-foot">
        <p class="xiangqi-status" role="status">
          {isCheck && <Badge tone="danger">{t("check")}</Badge>} {slip ? t(slip) : moveName(pieces, lastMove)}
          {!view.outcome && <small>{warning(position)}</small>}
        </p>
        <Button size="small" pressed={isLettered} onClick={switchFaces}>
          {t("letters")}
        </Button>
        {!seat && (
          <Button size="small" onClick={() => setTurned(!isTurned)}>
            {t("turnRound")}
          </Button>
        )}
      </div>
      {hasKey && <small>{t("key")}</small>}
    </div>
  );
}
