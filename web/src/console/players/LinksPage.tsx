import { useState } from "preact/hooks";
import { saveFile } from "../../api";
import type { PlayerLink } from "../../api/generated/players";
import { Badge, Button, type Column, Dialog, dateAndTime, Loaded, Panel, PlayerName, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventLink, reachable } from "../parts/addresses";
import { Choices, Heading } from "../parts/Frame";
import { useFollowing } from "../parts/following";
import { isMeet } from "../parts/kinds";
import { LongTable } from "../parts/LongTable";
import { LoopbackWarning, PlainHttpConsent } from "../parts/network";
import { nameOf, term } from "../wording/terms";
import { Announcements } from "./Announcements";
import { csvOf } from "./mailingList";
import { loadLinks, PlayerLinkBox, WithheldNotice } from "./PlayerLinkBox";
import { PlayToo } from "./PlayToo";

const t = words({
  title: ["Players’ links", "选手链接"],
  intro: [
    "A player’s link is all that they need: it shows their seat, your announcements and their hands, and on phones they play with it. Choose a name to show, share or replace a link.",
    "选手只需要自己的链接：可以查看座位、通知和自己的牌，手机发牌时也用它比赛。点击姓名可显示、分享或更换链接。",
  ],
  meetIntro: [
    "One link opens every qualifier’s room, and shows your announcements. Choose a name to show, share or replace a link.",
    "一个链接即可进入所有预选赛的对局室，并查看通知。点击姓名可显示、分享或更换链接。",
  ],
  cards: ["Print players’ cards", "打印选手卡"],
  download: ["Download for mailing (CSV)", "下载以便群发（CSV）"],
  link: ["Link", "链接"],
  none: ["Nobody is entered yet.", "还没有人报名。"],
  nobody: ["Nobody.", "没有这样的选手。"],
  all: ["All ({count})", "全部（{count}）"],
  unopened: ["Not opened ({count})", "未打开（{count}）"],
  sameDevice: ["Share a device ({count})", "共用设备（{count}）"],
  sameAddress: ["Share an address ({count})", "共用网络地址（{count}）"],
  opened: ["Last opened", "上次打开"],
  hasOwn: ["Has their member’s link", "已有会员链接"],
  never: ["Not yet", "尚未打开"],
  devices: ["Devices", "设备数"],
  shares: ["Shares", "共用情况"],
  device: ["Device {group}", "设备 {group}"],
  address: ["Address {group}", "地址 {group}"],
  sharing: [
    "Players with the same number opened their links on one device, or from one address. A hall or a household often has one address for all.",
    "编号相同的选手是在同一台设备上或从同一个网络地址打开链接的。同一赛场或同一家庭通常共用一个地址。",
  ],
});

const REFRESH_MS = 10_000;
// Each answer holds the whole list.
const REFRESH_MS_A_PLAYER = 20;

/** Each gives the group to list a link in, or 0 to leave it out. */
const FILTERS = {
  all: () => 1,
  unopened: (link) => Number(!link.opened_at_ms),
  sameDevice: (link) => link.device_group,
  sameAddress: (link) => link.address_group,
} satisfies Record<string, (link: PlayerLink) => number>;
type Filter = keyof typeof FILTERS;

export function LinksPage(props: EventProps) {
  const { event } = props;
  const load = useFollowing(
    event,
    useLoad(() => loadLinks(event), [], Math.max(REFRESH_MS, event.players * REFRESH_MS_A_PLAYER)),
  );
  const [shown, show] = useState<PlayerLink>();
  const links = load.data ?? [];
  const download = () => {
    const rows = links
      .filter((link) => !link.withheld)
      .map(({ name, team, url, member_number }) => [name, team, reachable(url), member_number ?? ""]);
    const head = [term("name"), term("team"), t("link"), term("memberNumber")];
    const columns = links.some((link) => link.member_number) ? head.length : -1;
    const content = csvOf([head, ...rows].map((row) => row.slice(0, columns)));
    saveFile(new File([content], "player-links.csv", { type: "text/csv" }));
  };
  return (
    <>
      <Heading title={t("title")}>
        {!isMeet(event) && <PlayToo {...props} />}
        <Button onClick={download} disabled={!links.length}>
          {t("download")}
        </Button>
        <Button href={eventLink(event.event_id, "print/players")}>{t("cards")}</Button>
      </Heading>
      <LoopbackWarning />
      <PlainHttpConsent {...props} />
      <WithheldNotice links={links} />
      <Panel>
        <p>{t(isMeet(event) ? "meetIntro" : "intro")}</p>
        <Loaded load={load}>{() => <Links links={links} onChoose={show} />}</Loaded>
      </Panel>
      <Announcements {...props} />
      {shown && (
        <Dialog title={shown.name} onClose={() => [show(undefined), load.reload()]}>
          <PlayerLinkBox event={event} playerId={shown.player_id} />
        </Dialog>
      )}
    </>
  );
}

function Links({ links, onChoose }: { links: PlayerLink[]; onChoose: (link: PlayerLink) => void }) {
  const [filter, setFilter] = useState<Filter>("all");
  const having = (name: Filter) => {
    const groupOf: (link: PlayerLink) => number = FILTERS[name];
    return links.filter(groupOf).sort((one, other) => groupOf(one) - groupOf(other));
  };
  const anyShare = links.some((link) => link.device_group || link.address_group);
  const name = (row: PlayerLink) => (
    <>
      <button type="button" class="link" onClick={() => onChoose(row)}>
        <PlayerName name={row.name} />
      </button>{" "}
      {row.directs && <Badge tone="info">{nameOf("director")}</Badge>}{" "}
      {!!row.member_link?.opened_at_ms && <Badge tone="good">{t("hasOwn")}</Badge>}
    </>
  );
  const shares = ({ device_group, address_group }: PlayerLink) => (
    <span class="row unbroken">
      {device_group > 0 && <Badge tone="warning">{t("device", { group: device_group })}</Badge>}
      {address_group > 0 && <Badge>{t("address", { group: address_group })}</Badge>}
    </span>
  );
  const columns: (Column<PlayerLink> | false)[] = [
    { title: term("name"), cell: name },
    links.some((link) => link.team) && { title: term("team"), cell: (row) => <PlayerName name={row.team} /> },
    {
      title: t("opened"),
      cell: (row) => <span class="nowrap">{row.opened_at_ms ? dateAndTime(row.opened_at_ms) : t("never")}</span>,
    },
    { title: t("devices"), cell: (row) => row.devices, numeric: true },
    anyShare && { title: t("shares"), cell: shares },
  ];
  return (
    <>
      <Choices
        value={filter}
        onChange={setFilter}
        options={(Object.keys(FILTERS) as Filter[]).map((one) => [one, t(one, { count: having(one).length })] as const)}
      />
      <LongTable
        key={filter}
        label={t("title")}
        rows={having(filter)}
        rowKey={(row) => row.player_id}
        searchText={(row) => `${row.name} ${row.team}`}
        empty={t(links.length ? "nobody" : "none")}
        columns={columns.filter((column) => !!column)}
      />
      {anyShare && <small>{t("sharing")}</small>}
    </>
  );
}
