// What stands between the venue's devices and this server: an address that they cannot reach, or no HTTPS.
import { call } from "../../api";
import { type Event, updateEvent } from "../../api/generated/events";
import { isLoopback, Notice, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { platform, reachable } from "./addresses";
import { AskButton, type OpenerProps } from "./forms";

const t = words({
  loopback: ["These codes work on this computer only", "这些代码只能在这台电脑上使用"],
  restart: [
    "To let phones and tablets on the Wi-Fi in, stop Evenhand, start it like this, and sign in at the address that it prints. Nothing is lost.",
    "要让同一 Wi-Fi 上的手机和平板连接，请停止 Evenhand，用下面的命令重新启动，再到它显示的地址登录。数据不会丢失。",
  ],
  or: ["or", "或"],
  plain: ["The cards would cross the network unencrypted", "底牌将以明文在网络上传输"],
  risk: [
    "These pages are served without HTTPS. Someone on the same network could read the players’ hole cards, or act in their seats.",
    "这些页面没有使用 HTTPS。同一网络上的人有可能看到选手的底牌，或冒充选手行动。",
  ],
  wayOut: [
    "Before you hand out any code, stop Evenhand and start it like this. Nothing is lost.",
    "请在发出任何二维码之前停止 Evenhand，并用下面的命令重新启动。数据不会丢失。",
  ],
  allow: ["Play without HTTPS", "不用 HTTPS 进行比赛"],
  consent: [
    "Agree only if you trust everyone on this network. Your consent goes into the audit trail.",
    "只有信任这个网络上的所有人时才可同意。你的同意将记入审计记录。",
  ],
  accept: ["I accept the risk", "我接受这个风险"],
});

const Command = () => (
  <span class="line">
    <code class="command">evenhand up --tls</code> {t("or")} <code class="command">make run ARGS=--tls</code>
  </span>
);

/** `url` is one of the links in question. Default: the players' pages. */
export function LoopbackWarning({ url = platform.staff_url }: { url?: string }) {
  if (!isLoopback(reachable(url))) return null;
  return (
    <div class="no-print">
      <Notice tone="warning" title={t("loopback")}>
        {t("restart")} <Command />
      </Notice>
    </div>
  );
}

export const needsHttpConsent = ({ settings, status }: Event) =>
  platform.plain_http && !!settings?.phones && !settings.allow_plain_http && status !== "finished";

/** Says the risk, and does `onConsent` only once it is accepted. */
export function HttpConsentButton({ onConsent, ...button }: OpenerProps & { onConsent: () => Promise<unknown> }) {
  return (
    <AskButton
      {...button}
      title={t("allow")}
      ask={false}
      explanation={`${t("risk")} ${t("consent")}`}
      submitLabel={t("accept")}
      onSubmit={onConsent}
    />
  );
}

export function PlainHttpConsent({ event, reload }: EventProps) {
  if (!needsHttpConsent(event)) return null;
  const { event_id, settings } = event;
  const allow = () =>
    call(updateEvent, { event_id, settings: { ...settings, allow_plain_http: true }, based_on: { settings } }).then(
      reload,
    );
  return (
    <div class="no-print">
      <Notice tone="danger" title={t("plain")} actions={<HttpConsentButton label={t("allow")} onConsent={allow} />}>
        {t("risk")} {t("wayOut")} <Command />
      </Notice>
    </div>
  );
}
