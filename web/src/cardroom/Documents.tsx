import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { download } from "../api";
import { downloadDecks, printSealLabels, printTrayLists } from "../api/generated/card_room";
import { printHandRecord, printScorecards } from "../api/generated/reveals";
import { ActionButton, Button, language, NumberField, Panel, words } from "../ui";
import { SetChoice, setPath, useChosenSet } from "./choices";
import { type Session, type SessionProps, sessionOf } from "./room";

const t = words({
  prepare: ["Prepare the decks", "准备牌"],
  stack: ["1. Stack", "1. 排牌"],
  stackAbout: [
    "These show unplayed cards. Each download goes in the audit trail under your name.",
    "这些文件含有未打的牌。每次下载都会以你的名义记入审计记录。",
  ],
  stackingSheet: ["Stacking sheet", "排牌单"],
  seal: ["2. Check and seal", "2. 验牌并封存"],
  sealAbout: ["Labels fit A4 sheets of 21. Print them at full size.", "封条适用于 A4 21 格标签纸，请按实际大小打印。"],
  labels: ["Seal labels", "封条"],
  sheetOf: ["Sheet for deal {deal}", "第 {deal} 副的排牌单"],
  csvOf: ["CSV for deal {deal}", "第 {deal} 副的 CSV"],
  labelsOf: ["Labels for deal {deal}", "第 {deal} 副的封条"],
  check: ["Check a deck", "验牌"],
  pack: ["3. Pack and deliver", "3. 装盒并送达"],
  packAbout: ["Ten decks go in a tray, for each table and each spare.", "每桌及每份备用牌，每十副装一个牌盒。"],
  trayList: ["Tray list", "牌盒清单"],
  custody: ["Custody log", "交接记录"],
  cardRoomOnly: ["Only the card room can get unplayed cards and seals.", "只有备牌室可以取得未打的牌和封条。"],
  firstTable: ["From table", "起始桌号"],
  lastTable: ["To table", "结束桌号"],
  after: ["For the players and the public", "供选手和公众"],
  handRecord: ["Hand record", "牌局记录"],
  recordAbout: ["Every deal's cards, ten deals to a page.", "全部牌局的牌，每页十副。"],
  scorecards: ["Scorecards", "个人成绩单"],
  scorecardsAbout: [
    "Each player's cards, results and total, in seating order.",
    "每位选手的牌、输赢和总分，按座位排列。",
  ],
});

function Step({ title, about, children }: { title: string; about: string; children: ComponentChildren }) {
  return (
    <div class="step stack">
      <h3>{title}</h3>
      <p class="muted">{about}</p>
      {children}
    </div>
  );
}

/** The fields for a range of tables, and that range as a request takes it. */
function useTableRange({ plan }: Session) {
  const [first_table, setFirst] = useState(1);
  const [chosenLast, setLast] = useState<number>();
  const last_table = chosenLast ?? plan.tables;
  const fields = (
    <div class="pair">
      <NumberField label={t("firstTable")} value={first_table} onChange={setFirst} min={1} max={plan.tables} />
      <NumberField label={t("lastTable")} value={last_table} onChange={setLast} min={1} max={plan.tables} />
    </div>
  );
  return [fields, { first_table, last_table }] as const;
}

export function Preparation(props: SessionProps) {
  const { room, session } = props;
  const [dealSet, setDealSet] = useChosenSet(props, "sessions");
  const [rangeFields, range] = useTableRange(session);
  const request = { ...sessionOf(props), deal_set: dealSet, language: language.value };
  const noCards = session.stage === "awaiting_value";
  const decks = (format: string, label: string) => (
    <ActionButton
      kind={format === "pdf" ? "primary" : "plain"}
      disabled={noCards}
      onClick={() => download(downloadDecks, { ...request, format })}
    >
      {label}
    </ActionButton>
  );
  const page = (name: string) => `#${setPath(props, name, dealSet)}`;
  return (
    <Panel title={t("prepare")} actions={<SetChoice session={session} value={dealSet} onChange={setDealSet} />}>
      {!room.isCardRoom && <p>{t("cardRoomOnly")}</p>}
      <div class="steps">
        {room.isCardRoom && (
          <>
            <Step title={t("stack")} about={t("stackAbout")}>
              <div class="row">
                {decks("pdf", t("stackingSheet"))}
                {decks("csv", "CSV")}
                {decks("json", "JSON")}
              </div>
            </Step>
            <Step title={t("seal")} about={t("sealAbout")}>
              {rangeFields}
              <div class="row">
                <ActionButton onClick={() => download(printSealLabels, { ...request, ...range })}>
                  {t("labels")}
                </ActionButton>
                <Button href={page("check")}>{t("check")}</Button>
              </div>
            </Step>
          </>
        )}
        <Step title={room.isCardRoom ? t("pack") : t("trayList")} about={t("packAbout")}>
          <div class="row">
            <ActionButton onClick={() => download(printTrayLists, request)}>{t("trayList")}</ActionButton>
            <Button href={page("custody")}>{t("custody")}</Button>
          </div>
        </Step>
      </div>
    </Panel>
  );
}

/** All that the card room needs to make one deal's decks again. */
export function OneDeal(props: SessionProps & { deal: number }) {
  const { deal } = props;
  const request = { ...sessionOf(props), deal, language: language.value };
  return (
    <>
      <ActionButton onClick={() => download(downloadDecks, { ...request, format: "pdf" })}>
        {t("sheetOf", { deal })}
      </ActionButton>
      <ActionButton onClick={() => download(downloadDecks, { ...request, format: "csv" })}>
        {t("csvOf", { deal })}
      </ActionButton>
      <ActionButton onClick={() => download(printSealLabels, request)}>{t("labelsOf", { deal })}</ActionButton>
    </>
  );
}

export function AfterSession(props: SessionProps) {
  const [rangeFields, range] = useTableRange(props.session);
  const request = { ...sessionOf(props), language: language.value };
  return (
    <Panel title={t("after")}>
      <div class="steps">
        <Step title={t("handRecord")} about={t("recordAbout")}>
          <ActionButton kind="primary" onClick={() => download(printHandRecord, request)}>
            {t("handRecord")}
          </ActionButton>
        </Step>
        {props.room.isDirector && (
          <Step title={t("scorecards")} about={t("scorecardsAbout")}>
            {rangeFields}
            <ActionButton onClick={() => download(printScorecards, { ...request, ...range })}>
              {t("scorecards")}
            </ActionButton>
          </Step>
        )}
      </div>
    </Panel>
  );
}
