import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { Field } from "./fields";
import { words } from "./language";
import { QrCode } from "./values";

const t = words({
  copy: ["Copy", "复制"],
  copied: ["Copied", "已复制"],
  share: ["Share", "分享"],
  qr: ["QR code", "二维码"],
});

/** A text to copy. The children are further buttons. */
export function CopyField({ label, text, children }: { label: string; text: string; children?: ComponentChildren }) {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  const copy = () => {
    // `navigator.clipboard` is missing on plain http.
    box.current?.select();
    setCopied(document.execCommand("copy") ? text : "");
  };
  return (
    <>
      <Field label={label}>{(attributes) => <input {...attributes} ref={box} readOnly value={text} />}</Field>
      <div class="row">
        <Button kind="primary" onClick={copy}>
          {t(copied === text ? "copied" : "copy")}
        </Button>
        {children}
      </div>
    </>
  );
}

/** A link to hand over: scanned, copied or shared. The children are further buttons. */
export function LinkBox({ label, url, children }: { label: string; url: string; children?: ComponentChildren }) {
  // It rejects when the person closes the sheet without choosing.
  const share = () => navigator.share({ url }).catch(() => undefined);
  return (
    <div class="stack link-box">
      <QrCode text={url} label={t("qr")} />
      <CopyField label={label} text={url}>
        {"share" in navigator && <Button onClick={share}>{t("share")}</Button>}
        {children}
      </CopyField>
    </div>
  );
}
