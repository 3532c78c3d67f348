import { Badge, words } from "../ui";

const t = words({
  online: ["Online", "在线"],
  offline: ["Offline", "离线"],
  waiting: ["{count} waiting", "{count} 条待发送"],
});

/** `waiting` counts the entries that the server has yet to acknowledge. */
export function LinkBadge({ isOffline, waiting }: { isOffline: boolean; waiting: number }) {
  return (
    <span class="link-badge" data-waiting={waiting}>
      <Badge tone={isOffline ? "warning" : "good"}>
        {t(isOffline ? "offline" : "online")}
        {/* Online, one or two are always on their way for an instant. */}
        {waiting > (isOffline ? 0 : 2) && ` · ${t("waiting", { count: waiting })}`}
      </Badge>
    </span>
  );
}
