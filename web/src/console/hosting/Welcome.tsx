import { useState } from "preact/hooks";
import { call, newId } from "../../api";
import { startSoloMatch } from "../../api/generated/club_night";
import { ActionButton, Button, Panel, words } from "../../ui";
import { platform } from "../parts/addresses";
import { useAccount } from "../parts/Frame";
import { HttpConsentButton } from "../parts/network";

const t = words({
  name: ["Match against the house", "人机练习赛"],
  solo: ["Try duplicate now", "马上体验复式德州扑克"],
  soloHow: [
    "A short match against house players. Afterwards you see what the others did with your cards.",
    "与电脑选手打一场短赛，赛后可以看到别人拿同样的牌是怎么打的。",
  ],
  sit: ["Sit down and play", "入座开打"],
  night: ["Play with friends", "和朋友一起打"],
  nightHow: [
    "Put a QR code on the wall, and everyone plays on their own phone. It needs no decks and no dealers.",
    "把二维码贴到墙上，大家用自己的手机比赛。不需要扑克牌，也不需要发牌员。",
  ],
  host: ["Host a club night", "举办俱乐部之夜"],
});

/** The two ways to be playing within minutes. */
export function Welcome({ isFirstVisit }: { isFirstVisit: boolean }) {
  const { federation_id } = useAccount();
  const [request_id, setRequestId] = useState(newId);
  const sitDown = async () => {
    const { event_id, code } = await call(startSoloMatch, {
      federation_id,
      request_id,
      name: t("name"),
      allow_plain_http: platform.plain_http,
    });
    // The browser's Back may bring this page back as it was.
    setRequestId(newId());
    location.assign(`/play/#/${event_id}/${code}`);
  };
  const [kind, size] = isFirstVisit ? (["primary", "large"] as const) : [];
  return (
    <div class="halves">
      <Panel title={t("solo")}>
        <p class="fill">{t("soloHow")}</p>
        <div class="row">
          {platform.plain_http ? (
            <HttpConsentButton kind={kind} size={size} label={t("sit")} onConsent={sitDown} />
          ) : (
            <ActionButton kind={kind} size={size} onClick={sitDown}>
              {t("sit")}
            </ActionButton>
          )}
        </div>
      </Panel>
      <Panel title={t("night")}>
        <p class="fill">{t("nightHow")}</p>
        <div class="row">
          <Button size={size} href="#/new">
            {t("host")}
          </Button>
        </div>
      </Panel>
    </div>
  );
}
