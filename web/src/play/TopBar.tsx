import type { ComponentChildren } from "preact";
import { Button, chips, LanguageSwitch, Signed, words } from "../ui";
import { usePlayer } from "./player";
import type { SessionScene } from "./table/scene";
import { common, ordinal } from "./wording";

const t = words({
  menu: ["Menu", "菜单"],
  paused: ["Paused: no clock runs", "比赛暂停，计时停止"],
  called: ["Director called", "已呼叫裁判长"],
  score: ["Score", "得分"],
  progress: ["Deal {deal} of {deals}", "第 {deal} / {deals} 副"],
  blinds: ["Table {table} · Blinds {blinds}", "{table} 号桌 · 盲注 {blinds}"],
});

function Progress({ scene: { deal, setup } }: { scene: SessionScene }) {
  const { view, own } = usePlayer().seat ?? {};
  const table = own?.table ?? 0;
  const state = own?.director_called ? t("called") : view?.phase === "paused" && t("paused");
  const { small_blind = 0, big_blind = 0 } = setup.deals.find((each) => each.deal === deal) ?? {};
  return (
    <>
      <h1>{t("progress", { deal, deals: setup.rules.deals })}</h1>
      {!state && <small>{t("blinds", { table, blinds: `${chips(small_blind)}/${chips(big_blind)}` })}</small>}
      <small class="top-state" role="status">
        {state}
      </small>
    </>
  );
}

interface TopBarProps {
  scene?: SessionScene;
  /** In place of the event's name and the player's. */
  title?: string;
  note?: string;
  /** In place of the language switch. */
  children?: ComponentChildren;
}

export function TopBar({ scene, title, note, children }: TopBarProps) {
  const { page, score, open } = usePlayer();
  const standing = score?.lines.length ? score.standing : undefined;
  const rank = standing && (score?.field ?? 0) > 1 ? standing.rank : 0;
  return (
    <header class="top">
      <Button kind="quiet" class="top-menu" label={t("menu")} onClick={() => open({ name: "menu" })}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 6h18M3 12h18M3 18h18" />
        </svg>
      </Button>
      <div class="top-title">
        {scene ? (
          <Progress scene={scene} />
        ) : (
          <>
            {title ? <h1>{title}</h1> : <strong>{page.event_name}</strong>}
            <small>{note || page.entry?.name}</small>
          </>
        )}
      </div>
      {scene ? (
        <Button class="top-standing" onClick={() => open({ name: "standing" })}>
          <span class={rank ? "visually-hidden" : undefined}>
            {standing && !rank ? t("score") : common("standing")}
          </span>
          {rank > 0 && <span>{ordinal(rank)}</span>}
          {standing && <Signed value={standing.total} />}
        </Button>
      ) : (
        children || <LanguageSwitch />
      )}
    </header>
  );
}
