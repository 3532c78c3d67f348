import { isPassRefused, type LinkState } from "../link/link";
import { Button, Notice, navigate, words } from "../ui";
import { forgetPass, type Pass } from "./pass";

const t = words({
  refused: ["This device’s pass is no longer valid", "此设备的通行证已失效"],
  refusedHow: ["Ask the director for this table’s code, and join again.", "请向裁判长索取本桌代码，然后重新加入。"],
  kept: ["The entries that are waiting stay on this device.", "待发送的记录仍保存在本机。"],
  joinAgain: ["Join again", "重新加入"],
  unsaved: [
    "This device cannot store entries. Do not reload or close the page while any are waiting.",
    "此设备无法保存记录。有待发送的记录时，请勿刷新或关闭页面。",
  ],
});

export function JoinAgainButton({ pass }: { pass: Pass }) {
  const joinAgain = () => {
    forgetPass(pass);
    navigate("/join");
  };
  return <Button onClick={joinAgain}>{t("joinAgain")}</Button>;
}

/** What can be wrong with a device's link, in any game. */
export function LinkNotices({ pass, state, waiting }: { pass: Pass; state: LinkState<unknown>; waiting: number }) {
  return (
    <>
      {isPassRefused(state) && (
        <Notice tone="danger" title={t("refused")} actions={<JoinAgainButton pass={pass} />}>
          {t("refusedHow")} {waiting > 0 && t("kept")}
        </Notice>
      )}
      {state.unsaved && <Notice tone="danger">{t("unsaved")}</Notice>}
    </>
  );
}
