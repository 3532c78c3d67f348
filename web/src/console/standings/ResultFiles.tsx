import { download } from "../../api";
import { printHandRecord, printScorecards } from "../../api/generated/reveals";
import { downloadResults, downloadScoreSheet, downloadStandings } from "../../api/generated/scoring";
import { ActionButton, language, Panel, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { isNight } from "../parts/kinds";
import { hasOpened } from "../parts/sessions";
import { sessionTitle, term } from "../wording/terms";

const t = words({
  title: ["Results", "成绩文件"],
  workbook: ["All results (Excel)", "全部成绩（Excel）"],
  night: ["The whole night", "整晚"],
  xlsx: ["Score sheet (Excel)", "记分表（Excel）"],
  csv: ["Score sheet (CSV)", "记分表（CSV）"],
  json: ["Standings (JSON)", "成绩（JSON）"],
  record: ["Hand record (PDF)", "牌局记录（PDF）"],
  scorecards: ["Scorecards (PDF)", "个人成绩单（PDF）"],
  afterRound: ["A round’s PDFs can be made once it has closed.", "本轮结束后才能生成 PDF。"],
  afterClosing: ["A session’s PDFs can be made once it has closed.", "本场结束后才能生成 PDF。"],
});

export function ResultFiles({ event }: EventProps) {
  const { event_id, sessions } = event;
  const opened = sessions.filter(hasOpened);
  const file = (label: string, fetch: () => Promise<void>, disabled = false) => (
    <ActionButton size="small" onClick={fetch} disabled={disabled}>
      {label}
    </ActionButton>
  );
  const scoreFiles = (at: { event_id: string; session: number; whole_night?: boolean }) => (
    <>
      {file(t("xlsx"), () => download(downloadScoreSheet, { ...at, format: "xlsx" }))}
      {file(t("csv"), () => download(downloadScoreSheet, { ...at, format: "csv" }))}
      {file(t("json"), () => download(downloadStandings, at))}
    </>
  );
  const workbook = (
    <ActionButton onClick={() => download(downloadResults, { event_id })} disabled={!opened.length}>
      {t("workbook")}
    </ActionButton>
  );
  return (
    <Panel title={t("title")} actions={workbook}>
      <ul class="items">
        {isNight(event) && opened.length > 0 && (
          <li>
            <strong class="grow">{t("night")}</strong>
            {scoreFiles({ event_id, session: opened.length, whole_night: true })}
          </li>
        )}
        {opened.map((one) => {
          const at = { event_id, session: one.session };
          const isOpen = one.phase !== "closed";
          return (
            <li key={one.session}>
              <strong class="grow">{sessionTitle(one)}</strong>
              {file(t("record"), () => download(printHandRecord, { ...at, language: language.value }), isOpen)}
              {file(t("scorecards"), () => download(printScorecards, { ...at, language: language.value }), isOpen)}
              {scoreFiles(at)}
            </li>
          );
        })}
      </ul>
      <small>{opened.length ? t(isNight(event) ? "afterRound" : "afterClosing") : term("notOpened")}</small>
    </Panel>
  );
}
