import { call } from "../../api";
import type { Event } from "../../api/generated/events";
import { makePlayerLinks, replacePlayerLink } from "../../api/generated/players";
import { Button, Loaded, useLoad, words } from "../../ui";
import { reachable } from "../parts/addresses";
import { AskButton } from "../parts/forms";
import { LinkBox } from "../parts/LinkBox";
import { LoopbackWarning } from "../parts/network";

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
  none: ["This player has no link.", "这名选手没有链接。"],
});

export const loadLinks = async ({ event_id }: Event) => (await call(makePlayerLinks, { event_id })).links;

/** One player's link. `isOwn` if that is the director who is looking. */
export function PlayerLinkBox({ event, playerId, isOwn }: { event: Event; playerId: string; isOwn?: boolean }) {
  const load = useLoad(() => loadLinks(event), [playerId]);
  return (
    <Loaded load={load}>
      {(links) => {
        const link = links.find((one) => one.player_id === playerId);
        if (!link) return <p>{t("none")}</p>;
        return (
          <>
            <LoopbackWarning url={link.url} />
            <p>{isOwn ? t("yours") : t("theirs", link)}</p>
            <LinkBox label={t("link")} url={reachable(link.url)}>
              {isOwn && (
                <Button href={`/play/#/${event.event_id}/${link.code}`} newTab>
                  {t("here")}
                </Button>
              )}
              <AskButton
                label={t("replace")}
                explanation={t("replaceHint")}
                onSubmit={(reason) =>
                  call(replacePlayerLink, { event_id: event.event_id, player_id: playerId, reason })
                }
                onDone={load.reload}
              />
            </LinkBox>
          </>
        );
      }}
    </Loaded>
  );
}
