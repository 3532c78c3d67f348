import type { ContestView, KnockoutMatch, KnockoutPairing } from "../../api/generated/contest_views";
import { Stone } from "../../meet/Bracket";
import { canBeDrawn, pairingsDue, pairingTitle, sidesOf, WINS } from "../../meet/knockout";
import { sideName, winName } from "../../meet/MatchEntry";
import { withTag } from "../../meet/namesakes";
import { contestant, joined, meetTerm, timeControl } from "../../meet/wording";
import { Button, PlayerName, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { Heading } from "../parts/Frame";
import { term } from "../wording/terms";
import { Followed } from "./ContestFrame";
import { useNumbered } from "./memberNumbers";

const t = words({
  title: ["Pairing slips", "对局单"],
  print: ["Print", "打印"],
  none: ["No game is waiting to be played.", "现在没有待进行的对局。"],
  time: ["{time}. Running out of time loses.", "{time}。超时判负。"],
  number: ["No. {number}", "{number} 号签"],
  signature: ["Signature", "签名"],
  arbiter: ["Arbiter", "裁判员签名"],
});

/** One for each game that is due, to be laid on its board and signed. */
export function SlipsPage({ event }: EventProps) {
  const numbered = useNumbered(event);
  const heading = joined(event.details?.name, event.rehearsal && term("rehearsal"));
  return (
    <>
      <Heading title={t("title")}>
        <Button kind="primary" onClick={() => print()}>
          {t("print")}
        </Button>
      </Heading>
      <Followed event={event}>
        {({ view }) => {
          const due = pairingsDue(view);
          if (!due.length) return <p class="empty">{t("none")}</p>;
          return due.map((game) => <Slip key={game.match.match} view={numbered(view)} heading={heading} {...game} />);
        }}
      </Followed>
    </>
  );
}

function Slip(props: { view: ContestView; heading: string; match: KnockoutMatch; pairing: KnockoutPairing }) {
  const { view, match, pairing } = props;
  return (
    <article class="slip keep-together">
      <p>{props.heading}</p>
      <h2>{joined(meetTerm("boardN", { table: match.table }), pairingTitle(match, pairing))}</h2>
      <strong>{t("time", { time: timeControl(pairing.time) })}</strong>
      <div class="slip-sides">
        {sidesOf(view, pairing).map((side, at) => {
          const { name = "", team = "", tag = "", number = 0, member_number } = contestant(view, side.id) ?? {};
          return (
            <div key={side.id}>
              <p>
                <Stone {...side} />{" "}
                {joined(sideName(side.colourName, at), t("number", { number }), team, member_number)}
              </p>
              <h3>
                <PlayerName wrap name={withTag(name, tag)} />
              </h3>
              <p class="row">
                {WINS.map((outcome) => (
                  <span key={outcome} class="slip-box">
                    {winName(outcome)}
                  </span>
                ))}
              </p>
              <p class="slip-line">{t("signature")}</p>
            </div>
          );
        })}
        <p>{canBeDrawn(view) && <span class="slip-box">{winName("drawn")}</span>}</p>
        <p class="slip-line">{t("arbiter")}</p>
      </div>
    </article>
  );
}
