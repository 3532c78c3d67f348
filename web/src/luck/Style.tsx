import type { PlayCounts } from "../api/generated/statistics";
import { words } from "../ui";

const t = words({
  title: ["Style of play", "打法风格"],
  caption: ["Beside the others who held the same cards, on the same deals.", "与同一批牌局中拿同样牌的其他选手对比。"],
  entered: ["Entered the pot", "主动入池"],
  raised: ["Raised before the flop", "翻牌前加注"],
  showdowns: ["Went to showdown", "打到摊牌"],
  of: ["{count} of {hands}", "{count} / {hands} 手"],
  others: ["Others", "其他人"],
});

const HABITS = ["entered", "raised", "showdowns"] as const;

export function Style({ name, own, others }: { name: string; own: PlayCounts; others?: PlayCounts }) {
  return (
    <section class="luck-part">
      <h3>{t("title")}</h3>
      {!!others?.hands && <small>{t("caption")}</small>}
      {HABITS.map((habit) => (
        <div key={habit} class="luck-habit">
          <p class="luck-line">
            {t(habit)} <small>{t("of", { count: own[habit], hands: own.hands })}</small>
          </p>
          <Bar label={name} share={own[habit] / own.hands} isOwn />
          {!!others?.hands && <Bar label={t("others")} share={others[habit] / others.hands} />}
        </div>
      ))}
    </section>
  );
}

function Bar({ label, share, isOwn }: { label: string; share: number; isOwn?: boolean }) {
  const percent = `${Math.round(100 * share)}%`;
  return (
    <p class={isOwn ? "luck-bar luck-own" : "luck-bar"}>
      <bdi class="name">{label}</bdi>
      <svg aria-hidden="true">
        <rect width={percent} height="100%" />
      </svg>
      <span class="numeric">{percent}</span>
    </p>
  );
}
