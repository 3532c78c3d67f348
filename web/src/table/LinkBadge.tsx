import type { LinkState } from "../link/link";
import { Badge, useLasting, words } from "../ui";

const t = words({
  online: ["Online", "在线"],
  connecting: ["Connecting…", "正在连接…"],
  offline: ["Offline", "离线"],
  waiting: ["{count} waiting", "{count} 条待发送"],
});

// A new connection usually answers well within this.
const CONNECTING_MS = 1000;

/** `waiting` counts the entries that the server has yet to acknowledge. */
export function LinkBadge({ state, waiting }: { state: LinkState<unknown>; waiting: number }) {
  const isConnecting = useLasting(!state.isCurrent, CONNECTING_MS);
  const word = state.trouble ? "offline" : isConnecting ? "connecting" : "online";
  return (
    <span class="link-badge" data-waiting={waiting}>
      <Badge tone={word === "online" ? "good" : "warning"}>
        {t(word)}
        {/* Online, one or two are always on their way for an instant. */}
        {waiting > (state.trouble ? 0 : 2) && word !== "connecting" && ` · ${t("waiting", { count: waiting })}`}
      </Badge>
    </span>
  );
}
