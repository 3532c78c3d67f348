import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { tableWords } from "../phoneTable/wording";
import { Button, remembered, useLasting, useObservable, words } from "../ui";
import { usePlayer } from "./player";
import { refusalText } from "./problems";
import { signal } from "./signals";
import type { SessionScene } from "./table/scene";

const t = words({
  stale: ["Reconnecting… This may be out of date.", "正在重新连接…画面可能已过时。"],
  moved: ["New match: you are now at table {table}, seat {seat}.", "新的一轮：你现在在 {table} 号桌 {seat} 号位。"],
  director: ["Director", "裁判长"],
  read: ["Got it", "知道了"],
});

const STALE_MS = 1200;
const BRIEF_MS = 6000;

/** When the last announcement that was read here was posted, by event. */
const readThrough = remembered<Record<string, number>>("play.announcements", {});

export function BriefAlert({ text, tone = "danger" }: { text: string; tone?: "danger" | "warning" }) {
  return useLasting(true, BRIEF_MS) ? null : <p class={`alert alert-${tone}`}>{text}</p>;
}

/** Whether this is the first deal of a final's second or later match. */
function startsMatch({ deal, setup }: SessionScene): boolean {
  let played = 0;
  return setup.rules.match_deals.some((deals) => {
    played += deals;
    return deal === played + 1;
  });
}

export const useIsStale = (isCurrent?: boolean) => useLasting(!isCurrent, STALE_MS);

interface AlertsProps {
  isStale: boolean;
  /** The player is in a game, where the director's announcements have no place of their own. */
  isPlaying: boolean;
  children?: ComponentChildren;
}

/** These lie over the page, so that nothing moves when one comes or goes. */
export function Alerts({ isStale, isPlaying, children }: AlertsProps) {
  const { connection, page } = usePlayer();
  const read = useObservable(readThrough);
  const { event_id: eventId } = connection.pass;
  const [unread] = page.announcements
    .filter(({ posted_at_ms }) => posted_at_ms > (read[eventId] ?? 0))
    .sort((a, b) => a.posted_at_ms - b.posted_at_ms);
  useEffect(() => {
    if (unread) signal("notice");
  }, [unread?.announcement_id]);
  return (
    <div class="alerts" aria-live="polite">
      {isStale && <p class="alert alert-warning alert-stale">{t("stale")}</p>}
      {children}
      {isPlaying && unread && (
        <div class="alert alert-announcement">
          <p>
            <strong>{t("director")}</strong> {unread.text}
          </p>
          <Button size="small" onClick={() => readThrough.set({ ...read, [eventId]: unread.posted_at_ms })}>
            {t("read")}
          </Button>
        </div>
      )}
    </div>
  );
}

export function SessionAlerts({ scene }: { scene?: SessionScene }) {
  const { connection, seat } = usePlayer();
  const { current, sent } = useObservable(connection.state);
  const timeOuts = seat?.view?.hand?.entries.filter(
    ({ command }) => command?.timed_out && command.seat === scene?.ownSeat,
  );
  const timeOut = timeOuts?.at(-1)?.command;
  return (
    <Alerts isStale={useIsStale(scene ? current.seat : current.page)} isPlaying={!!scene}>
      {sent?.refusal && <BriefAlert key={sent.refusal} text={refusalText(sent.refusal)} />}
      {timeOut && (
        <BriefAlert
          key={`${timeOut.deal}/${timeOut.id}`}
          text={tableWords(timeOut.kind === "check" ? "timedOutChecking" : "timedOutFolding")}
        />
      )}
      {scene && startsMatch(scene) && (
        <BriefAlert
          key={scene.deal}
          tone="warning"
          text={t("moved", { table: seat?.own?.table ?? 0, seat: scene.ownSeat })}
        />
      )}
    </Alerts>
  );
}
