import { PlayerName, Signed, words } from "../../ui";
import { usePlayer } from "../player";
import { common } from "../wording";

const t = words({
  title: ["Deal {deal}, same cards", "第 {deal} 副，同样的牌"],
  againstMean: ["vs mean", "比平均"],
  first: [
    "The other tables get the same cards. Once they have played them, you will see here how you compare.",
    "其他牌桌拿到的牌与本桌相同。等他们打完，这里会显示你和他们的对比。",
  ],
  hidden: ["Results are hidden in this session.", "本场不显示成绩。"],
});

export function Who({ name, house }: { name: string; house?: boolean }) {
  return (
    <span class="who">
      <PlayerName name={name} />
      {house && <span class="tag">{common("house")}</span>}
    </span>
  );
}

/** The last released deal: the player's result beside the best and the worst of the others in that seat. */
export function LastDeal() {
  const { score, seat, open } = usePlayer();
  const line = score?.session === seat?.view?.session ? score?.lines.at(-1) : undefined;
  if (score?.hidden) return <p class="last-deal-note muted">{t("hidden")}</p>;
  if (!score || !line) return <p class="last-deal-note muted">{t("first")}</p>;
  const { others, session } = score;
  const few = others.filter((_, at) => others.length <= 3 || at === 0 || at === others.length - 1);
  return (
    <button type="button" class="last-deal" onClick={() => open({ name: "hands", session, deal: line.deal })}>
      <span class="last-deal-title">
        <span>{t("title", { deal: line.deal })}</span>
        <span>
          {t("againstMean")} <Signed value={Math.round(line.margin)} /> ›
        </span>
      </span>
      <span class="last-deal-results">
        <span class="is-own">
          {common("you")} <Signed value={line.result} />
        </span>
        {few.map((other) => (
          <span key={other.table}>
            <Who {...other} /> <Signed value={other.chips} />
          </span>
        ))}
      </span>
    </button>
  );
}
