import { useState } from "preact/hooks";
import { call } from "../../api";
import {
  type AskedSubstitution,
  type CaptainLink,
  makeCaptainLinks,
  replaceCaptainLink,
  setCaptainsDeadline,
} from "../../api/generated/captains";
import { SubstitutionBadge, substitutionText } from "../../teams/substitutions";
import {
  ActionButton,
  Button,
  type Column,
  DataTable,
  dateAndTime,
  Form,
  Loaded,
  Panel,
  PlayerName,
  TextField,
  words,
} from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventLink, reachable } from "../parts/addresses";
import { Heading } from "../parts/Frame";
import { AskButton, DialogButton } from "../parts/forms";
import { LinkBox } from "../parts/LinkBox";
import { LoopbackWarning } from "../parts/network";
import { fromWallClock, toWallClock, venueTime } from "../parts/zonedTime";
import { term } from "../wording/terms";
import { AnswerButton, useCaptains } from "./Requests";

const t = words({
  title: ["Captains", "队长"],
  intro: [
    "With their link, a captain names the team’s line-up until the first draw, and afterwards asks you for substitutions. Requests appear above every page.",
    "队长凭链接在首次抽签前提交上场阵容，之后向你申请换人。申请会显示在每个页面的顶部。",
  ],
  make: ["Make the captains’ links", "生成队长链接"],
  cards: ["Print captains’ cards", "打印队长卡"],
  none: ["No team is entered yet.", "还没有队伍报名。"],
  named: ["Line-up named", "提交阵容"],
  notYet: ["Not yet", "尚未提交"],
  link: ["Captain’s link", "队长链接"],
  show: ["Show the link", "显示链接"],
  theirs: ["Whoever has this link acts as the team’s captain.", "持有此链接的人即可代表该队的队长操作。"],
  replace: ["Replace the link", "更换链接"],
  replaceHint: ["The old link stops working. Its requests stay.", "旧链接将失效，已提交的申请保留。"],
  deadline: ["Deadline", "截止时间"],
  until: ["Captains can make changes until {time}.", "队长可以在 {time} 之前更改。"],
  noDeadline: ["There is none: captains can act until the cup ends.", "未设置：赛事结束前队长都可以操作。"],
  when: ["Date and time ({zone})", "日期和时间（{zone}）"],
  whenHint: [
    "You can move it for each session. Leave it empty for none.",
    "每场之前都可以调整。留空表示不设截止时间。",
  ],
  set: ["Set the deadline", "设置截止时间"],
  requests: ["Requests", "换人申请"],
  asked: ["Asked", "申请时间"],
  change: ["Substitution", "换人"],
  answer: ["Answer", "结果"],
});

export function CaptainsPage(props: EventProps) {
  const { event } = props;
  const { event_id } = event;
  const load = useCaptains(event);
  const links = load.data?.links ?? [];
  const linkColumns: Column<CaptainLink>[] = [
    { title: term("team"), cell: (row) => <PlayerName name={row.team} /> },
    { title: t("named"), cell: (row) => (row.named_at_ms ? dateAndTime(row.named_at_ms) : t("notYet")) },
    { title: t("link"), cell: (row) => row.url && <LinkButton {...props} link={row} reload={load.reload} /> },
  ];
  const answer = (request: AskedSubstitution) => (
    <span class="row">
      <SubstitutionBadge request={request} />
      {request.status === "declined" && <AnswerButton {...{ event, request }} approved onDone={load.reload} />}
    </span>
  );
  const requestColumns: Column<AskedSubstitution>[] = [
    { title: t("asked"), cell: (row) => dateAndTime(row.asked_at_ms) },
    { title: term("team"), cell: (row) => <PlayerName name={row.team} /> },
    { title: t("change"), cell: substitutionText },
    { title: t("answer"), cell: answer },
  ];
  return (
    <>
      <Heading title={t("title")}>
        {links.some((link) => !link.url) && (
          <ActionButton kind="primary" onClick={() => call(makeCaptainLinks, { event_id }).then(load.reload)}>
            {t("make")}
          </ActionButton>
        )}
        {links.some((link) => link.url) && <Button href={eventLink(event_id, "print/captains")}>{t("cards")}</Button>}
      </Heading>
      <Loaded load={load}>
        {(captains) =>
          captains && (
            <>
              <Panel>
                <p>{t("intro")}</p>
                <DataTable
                  label={t("title")}
                  rows={links}
                  rowKey={(row) => row.team}
                  columns={linkColumns}
                  empty={t("none")}
                />
              </Panel>
              <Deadline key={captains.deadline_ms} event={event} atMs={captains.deadline_ms} reload={load.reload} />
              {captains.requests.length > 0 && (
                <Panel title={t("requests")}>
                  <DataTable
                    label={t("requests")}
                    rows={[...captains.requests].reverse()}
                    rowKey={(row) => String(row.number)}
                    columns={requestColumns}
                  />
                </Panel>
              )}
            </>
          )
        }
      </Loaded>
    </>
  );
}

function LinkButton({ event: { event_id }, link: { team, url }, reload }: EventProps & { link: CaptainLink }) {
  return (
    <DialogButton label={t("show")} title={team} size="small">
      {() => (
        <>
          <LoopbackWarning url={url} />
          <p>{t("theirs")}</p>
          <LinkBox label={t("link")} url={reachable(url)}>
            <AskButton
              label={t("replace")}
              explanation={t("replaceHint")}
              optional
              onSubmit={(reason) => call(replaceCaptainLink, { event_id, team, reason })}
              onDone={reload}
            />
          </LinkBox>
        </>
      )}
    </DialogButton>
  );
}

function Deadline({ event: { event_id, details }, atMs, reload }: EventProps & { atMs: number }) {
  const zone = details?.time_zone || "UTC";
  const [text, setText] = useState(atMs ? toWallClock(atMs, zone) : "");
  const save = () =>
    call(setCaptainsDeadline, { event_id, deadline_ms: text ? fromWallClock(text, zone) : 0 }).then(reload);
  return (
    <Panel title={t("deadline")}>
      <p>{atMs ? t("until", { time: venueTime(atMs, zone) }) : t("noDeadline")}</p>
      <Form submitLabel={t("set")} submitKind="plain" onSubmit={save}>
        <TextField
          type="datetime-local"
          label={t("when", { zone })}
          hint={t("whenHint")}
          value={text}
          onChange={setText}
        />
      </Form>
    </Panel>
  );
}
