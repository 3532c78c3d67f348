import { useState } from "preact/hooks";
import { call } from "../../api";
import { getMemberLink, type MemberLink, replaceMemberLink, showMemberLink } from "../../api/generated/member_links";
import { ActionButton, DataTable, dateAndTime, LinkBox, Loaded, Notice, Panel, useLoad, words } from "../../ui";
import { auditColumns } from "../event/AuditPage";
import type { MemberProps } from "../extensions";
import { reachable } from "../parts/addresses";
import { useReloading } from "../parts/following";
import { AskButton } from "../parts/forms";
import { LoopbackWarning } from "../parts/network";

const t = words({
  title: ["Member’s link", "会员链接"],
  unopened: [
    "One link opens this member’s page and their seat in all their events. Nobody has opened it yet.",
    "一个链接即可打开该会员的页面及其在所有赛事中的座位。目前还没有人打开过。",
  ],
  opened: [
    "First opened on {when}, and now on {count} {count|device|devices}. It is not shown again: if it is lost, replace it.",
    "首次打开于 {when}，共 {count} 台设备打开过。链接不再显示，如果丢失请更换。",
  ],
  show: ["Show the link", "显示链接"],
  theirs: ["For {name} alone: whoever has it can play as them.", "仅供 {name} 本人使用：拿到它的人可以用其身份比赛。"],
  inPlay: [
    "One of this member’s events is being played. Its director can hand the link out, under Links.",
    "该会员有一项赛事正在进行，可由该赛事的裁判长在“选手链接”页发放链接。",
  ],
  replace: ["Replace the link", "更换链接"],
  replacing: [
    "The old link stops working, and so does every device that holds a seat of {name}, even in play. Results stay.",
    "旧链接将失效，持有 {name} 座位的所有设备也随之失效，即使正在比赛。成绩不受影响。",
  ],
  history: ["Who has seen and opened it", "查看和打开记录"],
});

const REFRESH_MS = 10_000;

export function MemberLinkPanel({ federationId, member }: MemberProps) {
  const about = { federation_id: federationId, member_id: member.member_id };
  const known = useReloading(
    member,
    useLoad(() => call(getMemberLink, about), [member.member_id], REFRESH_MS),
  );
  const [shown, setShown] = useState<MemberLink>();
  const show = ({ link }: { link?: MemberLink }) => {
    setShown(link);
    known.reload();
  };
  return (
    <Panel title={t("title")}>
      <Loaded load={known}>
        {({ link, history }) => {
          const openedAtMs = link?.opened_at_ms;
          const url = openedAtMs ? "" : shown?.url;
          return (
            <>
              <p>{openedAtMs ? t("opened", { when: dateAndTime(openedAtMs), count: link.devices }) : t("unopened")}</p>
              {!url && !openedAtMs && shown?.in_play_elsewhere && <Notice>{t("inPlay")}</Notice>}
              {url && (
                <>
                  <LoopbackWarning url={url} />
                  <p>{t("theirs", { name: member.name })}</p>
                  <LinkBox label={t("title")} url={reachable(url)} />
                </>
              )}
              <div class="row">
                {!openedAtMs && !url && (
                  <ActionButton onClick={() => call(showMemberLink, about).then(show)}>{t("show")}</ActionButton>
                )}
                {(link || member.events > 0) && (
                  <AskButton
                    label={t("replace")}
                    explanation={t("replacing", { name: member.name })}
                    optional
                    onSubmit={(reason) => call(replaceMemberLink, { ...about, reason }).then(show)}
                  />
                )}
              </div>
              {history.length > 0 && (
                <details>
                  <summary>{t("history")}</summary>
                  <DataTable label={t("history")} rows={history} columns={auditColumns()} />
                </details>
              )}
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
