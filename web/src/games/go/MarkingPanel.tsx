import type { Marking } from "../../api/generated/game_views";
import { Button, classes, useHasPassed } from "../../ui";
import type { BoardProps } from "../board";
import type { Seen } from "./changes";
import { t } from "./wording";

const LAST_MARKING = 2;

/** The count as it stands, and a player's two answers to it. */
export function MarkingPanel({
  view,
  seat,
  act,
  isSending,
  marking,
  seen,
}: BoardProps & { marking: Marking; seen?: Seen }) {
  const isHeld = !useHasPassed(seen?.heldUntilMs ?? 0);
  const [black = 0, white = 0] = marking.areas;
  const komi = (view.pairing?.settings?.komi_halves ?? 0) / 2;
  const lead = black - white - komi;
  const hasAccepted = view.accepted.includes(seat);
  const isChanged = !!seen?.changed.length;
  const status = hasAccepted ? "waiting" : isChanged ? "changed" : view.accepted.length ? "theyAccepted" : "mark";
  const isOpen = view.stage === "marking";
  return (
    <>
      <p class="stones-line go-count" aria-live="polite">
        <span>{t("count", { black, white, komi })}</span>
        <strong>{t(lead > 0 ? "blackLeads" : "whiteLeads", { lead: Math.abs(lead) })}</strong>
      </p>
      {isOpen && act && (
        <div class="go-answers">
          <p role="status" class={classes(status === "changed" && "stones-news")}>
            {t(status)}
          </p>
          <Button busy={!!isSending} onClick={() => act("resume")}>
            {t("resume")}
          </Button>
          <Button kind="primary" busy={!!isSending} disabled={isHeld || hasAccepted} onClick={() => act("accept")}>
            {t("accept")}
          </Button>
          {marking.count === LAST_MARKING && <small>{t("lastChance")}</small>}
        </div>
      )}
    </>
  );
}
