import { call } from "../../api";
import { closeGameReport, type GameReport } from "../../api/generated/lobby";
import { GamePlayers } from "../../games/GameTable";
import { joined, nameOfWord } from "../../meet/wording";
import { Badge, Button, type Column, dateAndTime, Panel, words } from "../../ui";
import { AskButton } from "../parts/forms";
import { LongTable } from "../parts/LongTable";
import { term } from "../wording/terms";
import { gameLink } from "./addresses";
import { type DeskProps, noteChange } from "./desk";

const t = words({
  title: ["Players’ reports", "选手举报"],
  none: ["No player has reported a game.", "还没有选手举报对局。"],
  report: ["Report", "举报内容"],
  game: ["Game", "对局"],
  open: ["Open the game", "查看对局"],
  close: ["Close the report", "处理完毕"],
  closeHow: ["This changes neither the game nor the ladder.", "这不会改变对局结果和积分榜。"],
  answer: ["What you found or did", "核查结果或处理方式"],
  forTheRecord: ["It goes into the audit trail.", "将记入审计记录。"],
  closed: ["Closed", "已处理"],
});

export function ReportText({ report: { text, by, at_ms } }: { report: GameReport }) {
  return (
    <div class="prose-cell">
      {text}
      <small class="line">{joined(by?.name, dateAndTime(at_ms))}</small>
    </div>
  );
}

/** The button that closes it, or who did and why. */
export function ReportClosing({ meetId, report: { number, closed, answer } }: { meetId: string; report: GameReport }) {
  if (closed) {
    return (
      <div class="prose-cell">
        <Badge>{t("closed")}</Badge> {answer}
        <small class="line">{joined(closed.actor_name, dateAndTime(closed.at_ms))}</small>
      </div>
    );
  }
  return (
    <AskButton
      size="small"
      label={t("close")}
      explanation={t("closeHow")}
      ask={t("answer")}
      hint={t("forTheRecord")}
      onSubmit={(text) => call(closeGameReport, { event_id: meetId, number, answer: text })}
      onDone={noteChange}
    />
  );
}

export function PlayersReports({ meetId, desk }: DeskProps) {
  const columns: Column<GameReport>[] = [
    { title: t("report"), cell: (report) => <ReportText report={report} /> },
    {
      title: t("game"),
      cell: ({ game }) => (
        <>
          <small>{nameOfWord(game?.pairing?.room ?? "")}</small>
          <GamePlayers {...game} />
        </>
      ),
    },
    {
      title: term("actions"),
      cell: (report) => (
        <div class="row">
          <Button size="small" href={gameLink(meetId, report.game?.pairing?.game_id ?? "")}>
            {t("open")}
          </Button>
          <ReportClosing {...{ meetId, report }} />
        </div>
      ),
    },
  ];
  return (
    <Panel title={t("title")}>
      <LongTable
        label={t("title")}
        rows={desk.reports}
        rowKey={(report) => report.number}
        columns={columns}
        searchText={({ text, game }) => [text, game?.pairing?.players.map((one) => one.name)].join(" ")}
        empty={t("none")}
      />
    </Panel>
  );
}
