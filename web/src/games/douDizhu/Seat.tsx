import type { DouDizhuPosition } from "../../api/generated/dou_dizhu_position";
import { classes, HouseMark, PlayerName, useNow } from "../../ui";
import type { BoardProps } from "../board";
import { HURRY_SECONDS, msToDeadline, wholeSeconds } from "../clocks";
import { Spread } from "./Face";
import type { SeatCards } from "./suits";
import { callText, kindNames, t } from "./wording";

const FEW_CARDS = 2;

interface SeatProps extends Pick<BoardProps, "view" | "now"> {
  table: DouDizhuPosition;
  seat: number;
  cards?: SeatCards;
  viewer: number;
  side: "left" | "right" | "near";
}

/** A player, and what they last said or played. */
export function Seat({ view, now, table, seat, cards, viewer, side }: SeatProps) {
  const [player, own] = [view.pairing?.players[seat - 1], table.seats[seat - 1]];
  if (!player || !own || !cards) return null;
  const isLive = view.stage === "play";
  const isToMove = table.to_move === seat && !view.outcome;
  const isPartner = viewer > 0 && ![seat, table.landlord].includes(viewer);
  const role = seat === table.landlord ? "landlord" : isPartner ? "partner" : "farmer";
  return (
    <div class={classes("ddz-seat", `ddz-${side}`, isToMove && "ddz-to-move")} data-seat={seat}>
      <div class="ddz-plate">
        <strong class="ddz-name">
          <PlayerName name={player.name} />
          {player.house && <HouseMark />}
        </strong>
        <span class="ddz-marks">
          {table.landlord > 0 && <span class={`ddz-mark ddz-${role}`}>{t(role)}</span>}
          <span class={classes("ddz-left-count", own.cards_left <= FEW_CARDS && "ddz-few")}>
            {t("left", { count: own.cards_left })}
          </span>
          {own.doubling > 1 && <span class="ddz-mark">{t(own.doubling > 2 ? "pulled" : "kicked")}</span>}
          {isLive && view.clocks[seat - 1]?.absent && <span class="ddz-mark ddz-absent">{t("absent")}</span>}
        </span>
      </div>
      {own.hand && (
        <div class="ddz-open-hand">
          <Spread cards={cards.hand} />
        </div>
      )}
      <div class={classes("ddz-last", table.to_beat === seat && "ddz-to-beat")}>
        {isToMove && isLive && view.deadline_ms > 0 && <TurnClock {...{ view, now }} />}
        <div aria-live={isLive ? "polite" : undefined} aria-atomic>
          {!isToMove && own.last && <LastMove {...{ table, seat }} name={player.name} laid={cards.laid} />}
        </div>
      </div>
    </div>
  );
}

function LastMove({ table, seat, name, laid }: Pick<SeatProps, "table" | "seat"> & { name: string; laid: string[] }) {
  const { last = "", last_kind = "" } = table.seats[seat - 1] ?? {};
  // What was said about the kicks stays until the first lead.
  const isAboutKicks = table.landlord > 0 && !table.seats.some((each) => each.last_kind);
  const phase = !table.landlord
    ? "bidding"
    : !isAboutKicks
      ? "playing"
      : seat === table.landlord
        ? "pulling"
        : "kicking";
  return (
    <div key={last} class="ddz-move">
      <span class="visually-hidden">{name}: </span>
      {last_kind ? (
        <>
          <Spread cards={laid} />
          <span class={`ddz-kind ddz-${last_kind}`}>{kindNames.find(last_kind)}</span>
        </>
      ) : (
        <span class="ddz-call">{callText(last, phase)}</span>
      )}
    </div>
  );
}

function TurnClock({ view, now }: Pick<BoardProps, "view" | "now">) {
  useNow(250);
  const count = wholeSeconds(msToDeadline(view, now()));
  return (
    <span
      class={classes("ddz-clock", count <= HURRY_SECONDS && "ddz-hurry")}
      role="timer"
      aria-label={t("seconds", { count })}
    >
      {count}
    </span>
  );
}
