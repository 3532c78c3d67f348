// The parts of a career that the public site and the console both show.
import type { Career, CareerEvent, CareerForm, CareerResult } from "../api/generated/seasons";
import { Badge, Panel, PlayerName, signed, words } from "../ui";
import { FormChart } from "./FormChart";
import { Working } from "./Working";
import { nth, points } from "./wording";

const t = words({
  form: ["Form", "状态"],
  provisional: ["Provisional", "暂定"],
  unit: ["big blinds a hundred deals, over {deals} {deals|deal|deals}", "个大盲 / 百副（共 {deals} 副）"],
  meaning: [
    "Form is how much more, or less, a player wins than the others who held the same cards. An average player’s is 0.",
    "状态指选手比持同样牌的其他人多赢或少赢多少。水平居中的选手为 0。",
  ],
  interval: [
    "Chance plays a part, so the true figure is most likely between {low} and {high} (the 95% interval).",
    "其中有运气成分，真实水平很可能在 {low} 到 {high} 之间（95% 区间）。",
  ],
  above: ["That is clearly better than their opponents.", "这明显好于同场对手。"],
  below: ["That is clearly behind their opponents so far.", "目前明显不及同场对手。"],
  unclear: [
    "That is too wide to say whether they are better or worse than their opponents.",
    "区间较宽，还看不出比同场对手强还是弱。",
  ],
  few: ["Under 200 deals it says little, and may still change a lot.", "不足 200 副时参考价值有限，还可能大幅变化。"],
  none: [
    "No rated deals yet. Form comes from duplicate events, and not from rehearsals or a meet’s finals.",
    "还没有可计入的牌局。状态只来自复式赛事，不含演练和综合赛会的决赛。",
  ],
  standing: ["Rank {rank} of {members}, with {points} points", "{rank}（共 {members} 人），{points} 分"],
  working: ["How the points were earned", "积分明细"],
});

interface StandingsProps {
  career: Career;
  seasonLink: (season: string) => string;
  resultLink: (event: CareerEvent, player: string) => string;
}

export function SeasonStandings({ career, seasonLink, resultLink }: StandingsProps) {
  return (
    <>
      {career.seasons.map(({ standing, ...season }) => (
        <Panel key={season.season_id}>
          <h2>
            <a href={seasonLink(season.season_id)}>
              <PlayerName name={season.name} wrap />
            </a>
          </h2>
          {standing && (
            <p>
              {t("standing", {
                rank: nth(standing.rank, standing.shared_with > 0),
                members: season.members,
                points: points(standing.points),
              })}
            </p>
          )}
          <details>
            <summary>{t("working")}</summary>
            <Working career={career} season={{ ...season, standing }} linkTo={resultLink} />
          </details>
        </Panel>
      ))}
    </>
  );
}

export function FormPanel({ career }: { career: Career }) {
  return (
    <Panel title={t("form")} actions={career.form?.provisional && <Badge tone="warning">{t("provisional")}</Badge>}>
      {career.form ? <Form form={career.form} results={career.results} /> : <p>{t("none")}</p>}
    </Panel>
  );
}

function Form({ form, results }: { form: CareerForm; results: CareerResult[] }) {
  const { low, high } = form;
  const hasInterval = low !== undefined && high !== undefined;
  const verdict = form.provisional || !hasInterval ? "few" : low > 0 ? "above" : high < 0 ? "below" : "unclear";
  return (
    <>
      <p class="form-figure">
        <strong>{signed(form.mean)}</strong> {t("unit", { deals: form.deals })}
      </p>
      <p>{t("meaning")}</p>
      <p>
        {hasInterval && t("interval", { low: signed(low), high: signed(high) })} {t(verdict)}
      </p>
      <FormChart results={results} />
    </>
  );
}
