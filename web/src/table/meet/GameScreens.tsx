// A Dou Dizhu table's screen, and a knockout board's. A table display gets the same without the buttons.
import { Bracket } from "../../meet/Bracket";
import { DouDizhuEntry } from "../../meet/DouDizhuEntry";
import { DouDizhuStandings, ScoreSheet } from "../../meet/DouDizhuScores";
import { pairingsDue } from "../../meet/knockout";
import { contestTitle, roundName } from "../../meet/wording";
import { Notice, Panel, words } from "../../ui";
import type { ScreenProps } from "./ContestTable";
import { DueGame } from "./gameClock/BoardClock";

const t = words({
  unused: ["This table is not used in this round.", "本轮不使用本桌。"],
  noGame: ["No game is due on this board now.", "本台现在没有对局。"],
  wrong: ["Tapped the wrong result? The director can correct it.", "点错了结果？请裁判长更正。"],
});

export function DouDizhuScreen({ view, link, pass }: ScreenProps) {
  const round = view.dou_dizhu?.rounds.at(-1);
  const table = round?.tables.find((one) => one.table === pass.table);
  if (!round) return null;
  return (
    <>
      <h1>{roundName(round)}</h1>
      <div class="meet-columns">
        <div class="stack">
          {!table && <Notice>{t("unused")}</Notice>}
          {table && pass.role === "recorder" && <DouDizhuEntry {...{ view, link, round, table }} />}
          {table && pass.role === "recorder" && <small>{t("wrong")}</small>}
          {table && pass.role !== "recorder" && (
            <Panel>
              <ScoreSheet {...{ view, round, table }} />
            </Panel>
          )}
        </div>
        <div class="stack">
          <DouDizhuStandings view={view} />
        </div>
      </div>
    </>
  );
}

export function BoardScreen({ view, link, pass }: ScreenProps) {
  const due = pairingsDue(view).filter(({ match }) => match.table === pass.table);
  return (
    <>
      <h1>{contestTitle(view.setup?.settings)}</h1>
      {!due.length && <Notice>{t("noGame")}</Notice>}
      {due.map((game, at) => (
        <DueGame key={at} {...{ view, link, pass }} {...game} />
      ))}
      {pass.role === "recorder" && due.length > 0 && <small>{t("wrong")}</small>}
      <Panel>
        <Bracket view={view} />
      </Panel>
    </>
  );
}
