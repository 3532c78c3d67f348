import { timeOfDay, words } from "../../ui";
import { usePlayer } from "../player";

const t = words({ title: ["From the director", "裁判长通知"] });

export function Announcements() {
  const latestFirst = [...usePlayer().page.announcements].sort((a, b) => b.posted_at_ms - a.posted_at_ms);
  if (!latestFirst.length) return null;
  return (
    <section class="box stack" aria-live="polite">
      <h2>{t("title")}</h2>
      {latestFirst.map(({ announcement_id, text, posted_at_ms }) => (
        <p key={announcement_id} class="free-text">
          <small>{timeOfDay(posted_at_ms)}</small> {text}
        </p>
      ))}
    </section>
  );
}
