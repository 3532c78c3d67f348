import { printOwnCertificate } from "../../api/generated/certificates";
import type { FinalPlace } from "../../api/generated/scoring_views";
import { ActionButton, Button, classes, fraction, language, PlayerName, Signed, words } from "../../ui";
import { usePlayer } from "../player";
import { ordinal } from "../wording";

const t = words({
  over: ["That’s the end", "比赛结束"],
  won: ["You won!", "你赢了！"],
  teamWon: ["Your team won!", "你的队伍赢了！"],
  matchPoints: ["match points", "比赛分"],
  came: ["You came {place}", "你获得{place}"],
  teamCame: ["Your team came {place}", "你的队伍获得{place}"],
  certificate: ["My certificate (PDF)", "我的证书（PDF）"],
  podium: ["The podium", "领奖台"],
  tooFew: ["You played too few deals to be given a place.", "你打的副数不足，不计名次。"],
  ahead: ["You beat the house", "你赢了电脑"],
  behind: ["The house did better", "电脑打得更好"],
  level: ["Level with the house", "你与电脑打平"],
  console: ["Back to the console", "返回控制台"],
  solo: [
    "That is how your chips compare with the house players who held the same cards. Open a deal to see what they did.",
    "这是你与拿同样牌的电脑选手相比的筹码差。点开任意一副，看看它们是怎么打的。",
  ],
});

const Score = ({ match_points, total }: FinalPlace) =>
  match_points ? <span>{fraction(match_points)}</span> : <Signed value={total} />;

function AgainstTheHouse({ total }: { total: number }) {
  return (
    <section class="headline stack">
      <h1>{t(total > 0 ? "ahead" : total < 0 ? "behind" : "level")}</h1>
      <p class="headline-score">
        <Signed value={total} />
      </p>
      <p>{t("solo")}</p>
      <Button href="../">{t("console")}</Button>
    </section>
  );
}

export function Ending() {
  const { page, score, connection } = usePlayer();
  const hasPlayed = page.sessions.some(({ table }) => table > 0);
  const { podium, place } = page;
  const isAlone = page.kind === "club_night" && podium.length === 1 && !score?.others.some(({ house }) => !house);
  if (place && isAlone) return <AgainstTheHouse total={place.total} />;
  const isOwn = (other: FinalPlace) => other.player_id === place?.player_id && other.team === place.team;
  const came = place?.place && t(place.player_id ? "came" : "teamCame", { place: ordinal(place.place) });
  return (
    <section class="headline stack">
      <h1>{place?.place === 1 ? t(place.player_id ? "won" : "teamWon") : came || t("over")}</h1>
      {place && (
        <p class="headline-score">
          <Score {...place} /> {place.match_points > 0 && <small>{t("matchPoints")}</small>}
        </p>
      )}
      {!came && page.kind === "club_night" && !!score?.standing && <p>{t("tooFew")}</p>}
      <ol class="podium" aria-label={t("podium")}>
        {podium.map((each) => (
          <li key={each.player_id + each.team} class={classes(`podium-${each.place}`, isOwn(each) && "is-own")}>
            <PlayerName name={each.name || each.team} />
            <Score {...each} />
            <strong>{each.place}</strong>
          </li>
        ))}
      </ol>
      {hasPlayed && (
        <ActionButton onClick={() => connection.download(printOwnCertificate, { language: language.value })}>
          {t("certificate")}
        </ActionButton>
      )}
    </section>
  );
}
