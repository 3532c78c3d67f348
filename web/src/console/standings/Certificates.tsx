import { download } from "../../api";
import { printCertificates } from "../../api/generated/certificates";
import { ActionButton, language, Panel, words } from "../../ui";
import type { EventProps } from "../event/tabs";

const t = words({
  title: ["Certificates", "证书"],
  winners: ["The winners’ (PDF)", "获奖者（PDF）"],
  everyone: ["Everyone’s (PDF)", "全部选手（PDF）"],
  later: ["They can be made once the event has finished.", "赛事结束后才能生成。"],
  own: [
    "One page each, in the order of the places, with a line to sign on. Players also find theirs on their own page.",
    "每人一页，按名次排列，留有签名处。选手也可在自己的页面下载。",
  ],
  signed: ["One page each, in the order of the places, with a line to sign on.", "每人一页，按名次排列，留有签名处。"],
});

export function Certificates({ event: { event_id, format, status } }: EventProps) {
  if (format === "meet" || format === "qualifier") return null;
  const button = (winners_only: boolean) => (
    <ActionButton
      disabled={status !== "finished"}
      onClick={() => download(printCertificates, { event_id, winners_only, language: language.value })}
    >
      {t(winners_only ? "winners" : "everyone")}
    </ActionButton>
  );
  return (
    <Panel title={t("title")}>
      <div class="row">
        {button(true)}
        {button(false)}
      </div>
      <small>{t(status !== "finished" ? "later" : format === "duplicate" ? "own" : "signed")}</small>
    </Panel>
  );
}
