import { useContext, useState } from "preact/hooks";
import { call } from "../../api";
import type { Event } from "../../api/generated/events";
import { makePlayerLinks, type PlayerLink, replacePlayerLink } from "../../api/generated/players";
import { Button, Loaded, Notice, useLoad, words } from "../../ui";
import { reachable } from "../parts/addresses";
import { AskButton } from "../parts/forms";
import { LinkBox } from "../parts/LinkBox";
import { LoopbackWarning } from "../parts/network";
import { OwnPlayer } from "../parts/playing";

const t = words({
  link: ["Player’s link", "选手链接"],
  theirs: [
    "For {name} alone: the device that opens it last holds the seat.",
    "仅供 {name} 本人使用：最后打开它的设备持有这个座位。",
  ],
  yours: ["Scan it with your phone, or play on this device.", "用你的手机扫码，或直接在这台设备上比赛。"],
  here: ["Play on this device", "在这台设备上比赛"],
  replace: ["Replace the link", "更换链接"],
  replaceHint: [
    "The old link stops working, and so does the device that holds the seat. The score stays.",
    "旧链接将失效，持有座位的设备也随之失效。成绩不受影响。",
  ],
  withheld: [
    "You play in this event, so you are not shown a link that leads to another’s cards. For a lost link or a new phone, replace it: that goes on the record.",
    "你也在参赛，因此不能查看可以看到他人底牌的链接。如果对方丢失链接或换了手机，请更换链接，此操作会记录在案。",
  ],
  leftOut: [
    "You play in this event, so cards and the download leave out {count} {count|link|links} that could show you another’s cards.",
    "你也在参赛，因此选手卡和下载文件不含可能看到他人底牌的 {count} 个链接。",
  ],
  members: [
    "This is the member’s own link. It works in all their events, and is shown only until they open it.",
    "这是会员本人的链接，适用于其参加的所有赛事，打开之后便不再显示。",
  ],
  opened: [
    "This member has their own link on {count} {count|device|devices}, and needs no other. The one below is for this event alone. If theirs is lost, replace it.",
    "该会员已在 {count} 台设备上打开自己的链接，无需其他链接。下面的链接仅适用于本赛事。如果会员链接丢失，请更换。",
  ],
  elsewhere: [
    "This link is for this event alone. Another of this member’s events is being played, so their own link is not shown or replaced here.",
    "此链接仅适用于本赛事。该会员的另一项赛事正在进行，因此这里不能显示或更换其会员链接。",
  ],
  membersHint: [
    "The member’s own link stops working too, in all their events, and so do the devices that hold their seats. The score stays.",
    "该会员本人的链接也将在其所有赛事中失效，持有其座位的设备随之失效。成绩不受影响。",
  ],
  none: ["This player has no link.", "这名选手没有链接。"],
});

/** A member is handed their own link, where it is shown. */
const toHandOut = (link: PlayerLink): PlayerLink => ({ ...link, url: link.member_link?.url || link.url });

export const loadLinks = async ({ event_id }: Event) =>
  (await call(makePlayerLinks, { event_id })).links.map(toHandOut);

/** Which link of a member's this is, and why. */
function MemberNote({ link: { member_link: own } }: { link: PlayerLink }) {
  if (!own) return null;
  const why = own.in_play_elsewhere ? "elsewhere" : "opened";
  return <Notice>{own.url ? t("members") : t(why, { count: own.devices })}</Notice>;
}

/** One player's link, to hand over or replace. */
export function PlayerLinkBox({ event, playerId }: { event: Event; playerId: string }) {
  const { event_id } = event;
  const isOwn = useContext(OwnPlayer).playerId === playerId;
  const load = useLoad(() => loadLinks(event), [playerId]);
  // A director who plays is shown a new link only in this answer.
  const [replacement, setReplacement] = useState<PlayerLink>();
  const member = load.data?.find((one) => one.player_id === playerId)?.member_link;
  const replace = (
    <AskButton
      label={t("replace")}
      explanation={t(member && !member.in_play_elsewhere ? "membersHint" : "replaceHint")}
      optional
      onSubmit={async (reason) =>
        setReplacement((await call(replacePlayerLink, { event_id, player_id: playerId, reason })).link)
      }
    />
  );
  return (
    <Loaded load={load}>
      {(links) => {
        const link = replacement ? toHandOut(replacement) : links.find((one) => one.player_id === playerId);
        if (!link) return <p>{t("none")}</p>;
        if (link.withheld) return <Notice actions={replace}>{t("withheld")}</Notice>;
        return (
          <>
            <LoopbackWarning url={link.url} />
            <p>{isOwn ? t("yours") : t("theirs", link)}</p>
            <MemberNote link={link} />
            <LinkBox label={t("link")} url={reachable(link.url)}>
              {isOwn && (
                <Button href={`/play/#/${event_id}/${link.code}`} newTab>
                  {t("here")}
                </Button>
              )}
              {replace}
            </LinkBox>
          </>
        );
      }}
    </Loaded>
  );
}

/** For a list of links, of which a director who plays is not shown all. */
export function WithheldNotice({ links }: { links: PlayerLink[] }) {
  const count = links.filter((link) => link.withheld).length;
  if (!count) return null;
  return (
    <div class="no-print">
      <Notice>{t("leftOut", { count })}</Notice>
    </div>
  );
}
