import { useEffect, useState } from "preact/hooks";
import { call } from "../../api";
import type { LadderRow } from "../../api/generated/contest_views";
import { getLadder } from "../../api/generated/contests";
import type { Live } from "../../meet/contestLink";
import { Ladder, ladderFacts } from "../../meet/Ladder";
import { ladderId, withTag } from "../../meet/namesakes";
import { meetTerm } from "../../meet/wording";
import { Button, Loaded, Panel, PlayerName, TextField, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { OnlineGamesButton } from "../online/OfQualifier";
import { eventLink } from "../parts/addresses";
import { AskButton } from "../parts/forms";
import { Pager } from "../parts/LongTable";
import { term } from "../wording/terms";
import { ContestFrame } from "./ContestFrame";

const t = words({
  search: ["Search by name or ID", "按姓名或编号搜索"],
  noMatch: ["Nobody matches.", "没有符合的选手。"],
  games: ["Load games", "导入对局"],
  takeOff: ["Remove", "移出"],
  remove: ["Take off the ladder", "移出积分榜"],
  removeTitle: ["Take {name} off the ladder", "将 {name} 移出积分榜"],
  removeHow: [
    "For a withdrawal or a disqualification. The opponents keep their points.",
    "用于退赛或取消资格。对手的积分保留。",
  ],
});

const PAGE = 50;

export function QualifierPage(props: EventProps) {
  return <ContestFrame {...props}>{(live) => <WholeLadder event={props.event} {...live} />}</ContestFrame>;
}

function WholeLadder({ event, view, link }: Live & Pick<EventProps, "event">) {
  const event_id = link.eventId;
  const [{ search, offset }, show] = useState({ search: "", offset: 0 });
  const load = useLoad(() => call(getLadder, { event_id, search, offset, limit: PAGE }), [search, offset]);
  useEffect(load.reload, [view.version]);
  const isLive = view.setup?.phase === "live";
  const removal = ({ player_id, name }: LadderRow) => (
    <AskButton
      size="small"
      label={t("takeOff")}
      title={t("removeTitle", { name: withTag(name, name === player_id ? "" : ladderId(player_id)) })}
      submitLabel={t("remove")}
      explanation={t("removeHow")}
      onSubmit={(reason) => link.submit({ departure: { player_id } }, reason)}
      onDone={load.reload}
    />
  );
  const more = [
    { title: term("id"), cell: (row: LadderRow) => <PlayerName name={ladderId(row.player_id)} /> },
    ...(isLive ? [{ title: term("actions"), cell: removal, numeric: true }] : []),
  ];
  const finalists = view.setup?.settings?.qualifier?.finalists ?? 0;
  return (
    <Panel
      title={meetTerm("ladder")}
      actions={
        <>
          <OnlineGamesButton event={event} />
          {isLive && <Button href={eventLink(event_id, "games")}>{t("games")}</Button>}
        </>
      }
    >
      <p>{ladderFacts(view)}</p>
      <div class="short-field">
        <TextField
          type="search"
          label={t("search")}
          maxLength={100}
          value={search}
          onChange={(text) => show({ search: text, offset: 0 })}
        />
      </div>
      <Loaded load={load}>
        {({ rows, total }) => (
          <>
            <Ladder {...{ rows, finalists, more }} empty={search ? t("noMatch") : undefined} />
            <Pager offset={offset} size={PAGE} total={total} onChange={(next) => show({ search, offset: next })} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
