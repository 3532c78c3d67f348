import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Shell, useWakeLock, words } from "../ui";
import type { Pass } from "./pass";

const t = words({
  recorder: ["Recorder", "记录员"],
  dealer: ["Dealer", "发牌员"],
  table_display: ["Table display", "牌桌显示屏"],
  post: ["Table {table} · {role}", "{table} 号桌 · {role}"],
  menu: ["Menu", "菜单"],
  fullScreen: ["Full screen", "全屏"],
  practise: ["Practise", "练习"],
  another: ["Join another table", "加入其他牌桌"],
});

export const postName = ({ table, role }: Pass) => t("post", { table, role: t.find(role) ?? role });

interface DeviceShellProps {
  pass: Pass;
  status?: ComponentChildren;
  /** At the top of the menu. */
  menu?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every screen of a device that has joined a table, in any format. */
export function DeviceShell({ pass, status, menu, children }: DeviceShellProps) {
  const [isMenuOpen, setMenuOpen] = useState(false);
  useWakeLock();
  const close = () => setMenuOpen(false);
  const fillScreen = () => {
    close();
    document.documentElement.requestFullscreen().catch(() => undefined);
  };
  const context = (
    <>
      <strong>{postName(pass)}</strong> · {pass.event_name}
    </>
  );
  const actions = (
    <>
      {status}
      <Button kind="quiet" size="small" onClick={() => setMenuOpen(true)}>
        {t("menu")}
      </Button>
    </>
  );
  return (
    <Shell title={postName(pass)} width="full" context={context} actions={actions}>
      {children}
      {isMenuOpen && (
        <Dialog title={postName(pass)} onClose={close}>
          {menu}
          <div class="row">
            {document.fullscreenEnabled && <Button onClick={fillScreen}>{t("fullScreen")}</Button>}
            <Button href="#/practice">{t("practise")}</Button>
            <Button href="#/join">{t("another")}</Button>
          </div>
        </Dialog>
      )}
    </Shell>
  );
}
