import { useRef } from "preact/hooks";
import type { BoardProps } from "../board";
import { at } from "../stones/Drawing";
import { type Lines, type Place, pointsOf, stoneAt, stoneNear } from "../stones/points";
import { StoneBoard } from "../stones/StoneBoard";
import type { Means } from "../stones/useAim";
import { afterSeeing, type Seen } from "./changes";
import { MarkingPanel } from "./MarkingPanel";
import { PassButton } from "./PassButton";
import { t } from "./wording";
import "./problems";
import "./go.css";

const LINES: Lines = {
  letters: "ABCDEFGHJKLMNOPQRST",
  stars: [..."djp"].flatMap((column) => [..."djp"].map((row) => column + row)),
};

export function GoBoard(props: BoardProps) {
  const { view, seat, act, isSending } = props;
  const seen = useRef<Seen>(undefined);
  const stones = props.position.go;
  if (!stones) return null;
  const marking = view.stage === "play" ? undefined : view.marking;
  const isMarking = !!act && !!marking && view.stage === "marking";
  // Worked out while drawing, so that no frame has the new marking with Accept still open.
  seen.current = isMarking ? afterSeeing(seen.current, marking, stones, seat, Date.now()) : undefined;
  if (seen.current && view.accepted.includes(seat)) seen.current = { ...seen.current, changed: [] };

  const mark = (place: Place, by: Means) => {
    const point = stoneNear(stones, place, by === "touch" ? 1.2 : 0.6);
    if (point && !isSending) void act?.(marking?.dead.includes(point) ? "mark_alive" : "mark_dead", point);
  };
  const ownerOf = (point: string) => (marking ? stoneAt({ ...stones, board: marking.area }, point) : ".");
  const square = (point: string, look: string) => (
    <rect key={point} class={look} {...at(point)} x="-0.2" y="-0.2" width="0.4" height="0.4" />
  );
  const territory = marking
    ? pointsOf(stones.size).filter((point) => ![".", stoneAt(stones, point)].includes(ownerOf(point)))
    : [];
  const marks = (
    <>
      {stones.ko && square(stones.ko, "go-ko")}
      {territory.map((point) => square(point, `go-area-${ownerOf(point)}`))}
      {seen.current?.changed.map((point) => (
        <circle key={`ring ${point}`} class="go-changed" {...at(point)} r="0.52" />
      ))}
    </>
  );
  const [black = 0, white = 0] = stones.captures;
  return (
    <StoneBoard
      {...props}
      {...{ stones, marks }}
      lines={LINES}
      dead={marking?.dead}
      remarkOn={(point) =>
        point === stones.ko ? t("ko") : marking?.dead.includes(point) ? t("dead") : t.find(`area${ownerOf(point)}`)
      }
      facts={<span>{t("captures", { black, white })}</span>}
      buttons={<PassButton {...props} />}
      panel={marking && <MarkingPanel {...props} marking={marking} seen={seen.current} />}
      onPress={isMarking ? mark : undefined}
    />
  );
}
