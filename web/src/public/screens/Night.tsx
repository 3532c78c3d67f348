import type { ComponentChildren } from "preact";
import { certificateHint, classes, isLoopback, PlayerName, QrCode, words } from "../../ui";
import type { HallDocument, HallNight } from "../documents";
import { useDoorLink } from "./door";

const t = words({
  join: ["Scan to play", "扫码加入"],
  late: ["Just arrived? Scan to play", "刚到？扫码加入"],
  wifi: ["Join this room’s Wi-Fi", "连接本场地的 Wi-Fi"],
  scan: ["Scan with your camera", "用手机相机扫码"],
  name: ["Give your name", "填写姓名，等待入场"],
  soon: ["Starting soon", "即将开始"],
  present: ["{count} here", "已到 {count} 人"],
  unreachable: [
    "Phones cannot reach this server. Start it with --host 0.0.0.0 to get a code here.",
    "手机无法访问此服务器。请用 --host 0.0.0.0 启动，这里才会显示二维码。",
  ],
});

const CROWD = 18;

interface NightProps {
  page: HallDocument;
  night: HallNight;
  /** What the screen shows once there is a draw. */
  children: ComponentChildren;
}

/** A club night's hall screen: the door is large until the first draw, and then stays at the side for latecomers. */
export function Night({ page, night, children }: NightProps) {
  const link = useDoorLink(night.player_pages_url, page.event.event_id);
  const isUnreachable = !!link && isLoopback(link);
  const code = link && !isUnreachable && <QrCode text={link} label={t("join")} />;
  const hint = code && certificateHint(link);
  if (page.session || Object.keys(page.seating ?? {}).length) {
    return (
      <div class="night">
        <div class="night-stage">{children}</div>
        {code && (
          <aside class="night-door">
            {code}
            <p>{t("late")}</p>
            {hint && <small class="night-hint">{hint}</small>}
          </aside>
        )}
      </div>
    );
  }
  return (
    <div class="night night-lobby">
      {code}
      <div class="night-stage">
        <h2>{t(code ? "join" : "soon")}</h2>
        {isUnreachable && <p>{t("unreachable")}</p>}
        {code && (
          <ol class="night-steps">
            <li>{t("wifi")}</li>
            <li>
              {t("scan")}
              {hint && <small class="night-hint">{hint}</small>}
            </li>
            <li>{t("name")}</li>
          </ol>
        )}
        {night.present.length > 0 && <h3>{t("present", { count: night.present.length })}</h3>}
        {/* The newest first, as they are the ones who look for their names. */}
        <ul class={classes("night-present", !!code && night.present.length > CROWD && "crowded")}>
          {[...night.present].reverse().map(({ player_id, name }) => (
            <li key={player_id}>
              <PlayerName name={name} />
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
