import type { ComponentChildren } from "preact";
import type { PlayerStanding, TeamStanding } from "../../api/generated/scoring_views";
import { classes, fraction, Signed, words } from "../../ui";
import { usePlayer } from "../player";
import { ordinal } from "../wording";
import { Who } from "./LastDeal";

const t = words({
  none: ["The standings appear once every table has played a deal.", "所有牌桌打完一副后，这里会显示成绩。"],
  hidden: ["The standings are hidden in this session.", "本场不显示成绩。"],
  rank: ["{rank} of {field}", "{rank}，共 {field} 人"],
  unranked: ["Not ranked yet", "暂无名次"],
  inSeat: ["Among those in your seat, after deal {deal}.", "同座位选手中的排名，已计 {deal} 副。"],
  afterDeal: ["After deal {deal}.", "已计 {deal} 副。"],
  night: [
    "Your chips against the mean of the others who held your cards, over all deals.",
    "全部牌局累计：你的筹码输赢减去拿同样牌的其他选手的平均值。",
  ],
  teams: ["Teams", "队伍"],
});

interface RowProps {
  rank: number;
  name: string;
  house?: boolean;
  isOwn: boolean;
  children: ComponentChildren;
}

function Row({ rank, name, house, isOwn, children }: RowProps) {
  return (
    <li class={classes(isOwn && "is-own")}>
      <span class="rank">{rank || "–"}</span>
      <Who name={name} house={house} />
      {children}
    </li>
  );
}

/** The leaders, and below them the one that `isOwn` if it is not among them. */
const withOwn = <Entrant,>(leaders: Entrant[], own: Entrant | undefined, isOwn: (entrant: Entrant) => boolean) =>
  !own || leaders.some(isOwn) ? leaders : [...leaders, own];

export function Standings() {
  const { score, page } = usePlayer();
  if (score?.hidden) return <p class="muted">{t("hidden")}</p>;
  const standing = score?.standing;
  if (!standing || !(score.through_deal || standing.deals_played)) return <p class="muted">{t("none")}</p>;
  const { team, field, through_deal: deal } = score;
  const isOwn = ({ player_id }: PlayerStanding) => player_id === standing.player_id;
  const isOwnTeam = (other: TeamStanding) => other.team === team?.team;
  const scope = standing.seat ? t("inSeat", { deal }) : t("afterDeal", { deal });
  return (
    <>
      {team && (
        <ol class="ranking" aria-label={t("teams")}>
          {withOwn(score.team_leaders, team, isOwnTeam).map((each) => (
            <Row key={each.team} rank={each.rank} name={each.team} isOwn={isOwnTeam(each)}>
              {each.match_points ? fraction(each.match_points) : <Signed value={each.chips} />}
            </Row>
          ))}
        </ol>
      )}
      <div>
        <p class="own-rank">
          {field > 1 && (
            <span>{standing.rank ? t("rank", { rank: ordinal(standing.rank), field }) : t("unranked")}</span>
          )}
          <Signed value={standing.total} />
        </p>
        <small>{page.kind === "club_night" ? t("night") : scope}</small>
      </div>
      <ol class="ranking" hidden={field <= 1}>
        {withOwn(score.leaders, standing, isOwn).map((each) => (
          <Row key={each.player_id} {...each} isOwn={isOwn(each)}>
            <Signed value={each.total} />
          </Row>
        ))}
      </ol>
    </>
  );
}
