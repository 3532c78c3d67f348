import type { Career, CareerEvent, CareerResult, CareerSeason, Earning } from "../api/generated/seasons";
import { Badge, classes, words } from "../ui";
import { EventName } from "./EventName";
import { dayOf, placeText, points } from "./wording";
import "./seasons.css";

const t = words({
  formula: ["Each earns weight × 10 × √(size of the field ÷ place).", "每项积分 = 权重 × 10 × √(参赛规模 ÷ 名次)。"],
  dropped: ["Dropped", "不计入"],
  shared: ["Places {first} to {last} are shared:", "第 {first} 至 {last} 名并列，平分积分："],
  all: ["The best eight results count, and so far that is all of them.", "取最好的八项成绩，目前全部计入。"],
  eight: [
    "The best eight of {results} results count. The others are dropped.",
    "共 {results} 项成绩，取最好的八项，其余不计入。",
  ],
  tieBroken: [
    "Others have the same points. The best single result decides, and here it is {best}.",
    "有人积分相同，按单项最好成绩排名；该会员的最好成绩为 {best}。",
  ],
  sharedRank: [
    "Rank {rank} is shared with {count} {count|other|others}, whose points and best result are the same.",
    "与另外 {count} 人并列第 {rank} 名：积分和单项最好成绩都相同。",
  ],
});

interface WorkingProps {
  career: Career;
  season: CareerSeason;
  linkTo: (event: CareerEvent, player: string) => string;
}

/** How a member's points in a season come about, so that anyone can check them with a calculator. */
export function Working({ career, season: { standing, earnings }, linkTo }: WorkingProps) {
  if (!standing) return null;
  const results = new Map(career.results.map((result) => [result.event?.event_id, result]));
  const sum = standing.counted.map(points).join(" + ");
  return (
    <div class="stack">
      <p>{standing.results > standing.counted.length ? t("eight", { results: standing.results }) : t("all")}</p>
      <small>{t("formula")}</small>
      <ol class="earnings">
        {earnings.map((earning) => {
          const result = results.get(earning.event_id);
          return (
            result?.event && (
              <li key={earning.event_id} class={classes(!earning.counts && "dropped")}>
                <div class="grow">
                  <EventName event={result.event} href={linkTo(result.event, result.player_id)} />
                  <small>{`${dayOf(result.event)} · ${placeText(result)}`}</small>
                  <Sums earning={earning} result={result} entrants={result.event.entrants} />
                </div>
                {!earning.counts && <Badge>{t("dropped")}</Badge>}
                <strong class="numeric">{points(earning.points)}</strong>
              </li>
            )
          );
        })}
      </ol>
      {standing.counted.length > 1 && (
        <p>
          {sum} = <strong>{points(standing.points)}</strong>
        </p>
      )}
      {standing.tie_broken && <p>{t("tieBroken", { best: points(standing.best) })}</p>}
      {standing.shared_with > 0 && <p>{t("sharedRank", { rank: standing.rank, count: standing.shared_with })}</p>}
    </div>
  );
}

function Sums({ earning, result, entrants }: { earning: Earning; result: CareerResult; entrants: number }) {
  const { place, sharing } = result;
  const lines = earning.place_points.map(
    (each, index) => `${earning.weight} × 10 × √(${entrants} ÷ ${place + index}) = ${points(each)}`,
  );
  if (sharing > 1) {
    if (sharing > lines.length) lines.push("…");
    lines.unshift(t("shared", { first: place, last: place + sharing - 1 }));
    lines.push(`${points(earning.shared_points)} ÷ ${sharing} = ${points(earning.points)}`);
  }
  return (
    <>
      {lines.map((line) => (
        <small key={line}>{line}</small>
      ))}
    </>
  );
}
