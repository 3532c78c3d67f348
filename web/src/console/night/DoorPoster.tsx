import { useLive } from "../../api";
import { getDoor } from "../../api/generated/players";
import { certificateHint, isOnLocalNetwork, Loaded, Notice, QrCode, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { reachable } from "../parts/addresses";
import { LoopbackWarning } from "../parts/network";
import "./night.css";

const t = words({
  scan: ["Scan to play", "扫码参赛"],
  how: [
    "Point your phone’s camera here, and give your name. There is nothing to install.",
    "用手机相机扫码，填写姓名即可。无需安装任何应用。",
  ],
  wifi: ["Join this room’s Wi-Fi first.", "请先连接现场的 Wi-Fi。"],
  closed: ["The door is closed, so this code lets nobody in.", "入口已关闭，这个二维码暂时不能使用。"],
});

/** The door's code, for a wall: on paper or filling a screen. */
export function Poster({ name, url }: { name: string; url: string }) {
  return (
    <article class="poster">
      <p>
        <bdi>{name}</bdi>
      </p>
      <h2>{t("scan")}</h2>
      <QrCode text={reachable(url)} label={t("scan")} />
      <p>{t("how")}</p>
      {isOnLocalNetwork(reachable(url)) && (
        <small>
          {t("wifi")} {certificateHint(reachable(url))}
        </small>
      )}
      <code>{reachable(url)}</code>
    </article>
  );
}

export function DoorPoster({ event }: EventProps) {
  const load = useLive(getDoor, { event_id: event.event_id });
  return (
    <Loaded load={load}>
      {({ door }) => (
        <>
          <LoopbackWarning />
          {!door?.open && (
            <div class="no-print">
              <Notice tone="warning">{t("closed")}</Notice>
            </div>
          )}
          {door?.url && <Poster name={event.details?.name ?? ""} url={door.url} />}
        </>
      )}
    </Loaded>
  );
}
