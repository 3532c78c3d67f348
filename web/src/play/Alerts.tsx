import { useEffect } from "preact/hooks";
import { Button, remembered, useLasting, useObservable, words } from "../ui";
import { usePlayer } from "./player";
import { refusalText } from "./problems";
import { signal } from "./signals";

const t = words({
  stale: ["Reconnecting… What you see may be out of date.", "正在重新连接…当前画面可能已过时。"],
  paused: ["Play is paused. No clock is running.", "比赛已暂停，计时停止。"],
  called: ["The director has been called.", "已呼叫裁判长。"],
  director: ["Director", "裁判长"],
  read: ["Got it", "知道了"],
});

const STALE_MS = 1200;
const REFUSAL_MS = 6000;

/** When the last announcement that was read here was posted, by event. */
const readThrough = remembered<Record<string, number>>("play.announcements", {});

function Refused({ refusal }: { refusal: unknown }) {
  if (useLasting(true, REFUSAL_MS)) return null;
  return (
    <p class="alert alert-danger" role="alert">
      {refusalText(refusal)}
    </p>
  );
}

/** These lie over the page, so that nothing moves when one comes or goes. */
export function Alerts({ isAtTable }: { isAtTable: boolean }) {
  const { connection, page, seat } = usePlayer();
  const { current, sent } = useObservable(connection.state);
  const read = useObservable(readThrough);
  const { event_id: eventId } = connection.pass;
  const isStale = useLasting(!(isAtTable ? current.seat : current.page), STALE_MS);
  const [unread] = page.announcements
    .filter(({ posted_at_ms }) => posted_at_ms > (read[eventId] ?? 0))
    .sort((a, b) => a.posted_at_ms - b.posted_at_ms);
  useEffect(() => {
    if (unread) signal("notice");
  }, [unread?.announcement_id]);
  return (
    <div class="alerts" aria-live="polite">
      {isStale && <p class="alert alert-warning alert-stale">{t("stale")}</p>}
      {sent?.refusal && <Refused key={sent.refusal} refusal={sent.refusal} />}
      {isAtTable && seat?.view?.phase === "paused" && <p class="alert alert-warning">{t("paused")}</p>}
      {seat?.own?.director_called && <p class="alert">{t("called")}</p>}
      {isAtTable && unread && (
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
