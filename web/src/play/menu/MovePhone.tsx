import { useState } from "preact/hooks";
import { ActionButton, Button, isLoopback, Notice, QrCode, words } from "../../ui";
import { ownLink } from "../arrival/passes";
import { usePlayer } from "../player";

const t = words({
  how: [
    "Scan this with the other phone, and it takes your seat over. Show it to nobody else: whoever has it can play as you.",
    "用另一部手机扫码，即可接管你的座位。请勿给他人看：拿到它的人可以用你的身份比赛。",
  ],
  link: ["Your link", "你的链接"],
  share: ["Share", "分享"],
  copy: ["Copy", "复制"],
  copied: ["Copied", "已复制"],
  onlyHere: [
    "This address works only on this computer. The console has your link for a phone.",
    "此地址只能在这台电脑上打开。控制台里有可供手机使用的链接。",
  ],
});

export function MovePhone() {
  return <LinkForAnotherPhone url={ownLink(usePlayer().connection.pass)} how={t("how")} />;
}

export function LinkForAnotherPhone({ url, how }: { url: string; how: string }) {
  const [isCopied, setCopied] = useState(false);
  // Closing the phone's share sheet counts as a failure.
  const share = () => navigator.share({ url }).catch(() => undefined);
  return (
    <>
      <p>{how}</p>
      {isLoopback(location.origin) && <Notice tone="warning">{t("onlyHere")}</Notice>}
      <QrCode text={url} label={t("link")} />
      <input readOnly aria-label={t("link")} value={url} onFocus={({ currentTarget }) => currentTarget.select()} />
      {/* Browsers offer both over https only. */}
      <div class="menu">
        {"share" in navigator && <Button onClick={share}>{t("share")}</Button>}
        {"clipboard" in navigator && (
          <ActionButton onClick={() => navigator.clipboard.writeText(url).then(() => setCopied(true))}>
            {t(isCopied ? "copied" : "copy")}
          </ActionButton>
        )}
      </div>
    </>
  );
}
