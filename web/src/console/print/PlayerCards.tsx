import type { PlayerLink } from "../../api/generated/players";
import { Loaded, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { LoopbackWarning } from "../parts/network";
import { ScanCode } from "../parts/ScanCode";
import { loadLinks, WithheldNotice } from "../players/PlayerLinkBox";
import { usePrintRange } from "./Sheet";

const t = words({
  first: ["From card", "起始卡号"],
  last: ["To card", "结束卡号"],
  how: [
    "Scan it with your phone’s camera. Keep it to yourself: whoever has it can take your seat.",
    "请用手机相机扫码。请妥善保管：拿到它的人可以占用你的座位。",
  ],
  members: [
    "Scan it with your phone’s camera. It is your link for all your events: whoever has it can take your seat.",
    "请用手机相机扫码。这是你所有赛事通用的链接：拿到它的人可以占用你的座位。",
  ],
});

// Forty pages of six.
const CARDS_AT_FIRST = 240;

export function PlayerCards({ event }: EventProps) {
  const load = useLoad(() => loadLinks(event), []);
  return <Loaded load={load}>{(links) => <Cards eventName={event.details?.name ?? ""} links={links} />}</Loaded>;
}

function Cards({ eventName, links }: { eventName: string; links: PlayerLink[] }) {
  const shown = links.filter((link) => !link.withheld);
  const [numbers, fields] = usePrintRange(shown.length, CARDS_AT_FIRST, t("first"), t("last"));
  const sorted = shown.sort((one, other) => one.team.localeCompare(other.team) || one.name.localeCompare(other.name));
  return (
    <>
      <LoopbackWarning />
      <WithheldNotice links={links} />
      {fields}
      <div class="player-cards">
        {numbers
          .flatMap((number) => sorted[number - 1] ?? [])
          .map(({ player_id, name, member_number, team, url, member_link }) => (
            <article key={player_id} class="player-card">
              <ScanCode title={name} url={url}>
                <p>{[member_number, team, eventName].filter(Boolean).join(" · ")}</p>
                <small>{t(member_link?.url ? "members" : "how")}</small>
              </ScanCode>
            </article>
          ))}
      </div>
    </>
  );
}
