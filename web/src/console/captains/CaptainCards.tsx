import { Loaded, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { LoopbackWarning } from "../parts/network";
import { ScanCode } from "../parts/ScanCode";
import { useCaptains } from "./Requests";

const t = words({
  captain: ["Captain", "队长"],
  how: [
    "Scan it to name your line-up and ask for substitutions. Keep it to yourself.",
    "扫码即可提交上场阵容、申请换人。请妥善保管。",
  ],
  none: ["Make the links first, under Captains.", "请先在“队长”页生成链接。"],
});

export function CaptainCards({ event }: EventProps) {
  const load = useCaptains(event);
  const links = load.data?.links.filter((link) => link.url) ?? [];
  return (
    <Loaded load={load}>
      {() => (
        <>
          <LoopbackWarning />
          {!links.length && <p class="empty">{t("none")}</p>}
          <div class="player-cards">
            {links.map(({ team, url }) => (
              <article key={team} class="player-card">
                <ScanCode title={team} url={url}>
                  <p>{[t("captain"), event.details?.name].join(" · ")}</p>
                  <small>{t("how")}</small>
                </ScanCode>
              </article>
            ))}
          </div>
        </>
      )}
    </Loaded>
  );
}
