import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Invitation } from "../../api/generated/accounts";
import { Button, dateAndTime, Field, Form, Notice, QrCode, TextField, words } from "../../ui";
import { reachable } from "../parts/addresses";
import { useRequestId } from "../parts/forms";
import { term } from "../wording/terms";

const t = words({
  invite: ["Make the invitation", "生成邀请"],
  link: ["One-time link", "一次性链接"],
  handOver: [
    "Send this link to {name}, or let them scan it. It is shown only now, and works once, until {until}.",
    "请把链接发给 {name}，或让对方扫码。链接只显示这一次，只能使用一次，有效期至 {until}。",
  ],
  copy: ["Copy", "复制"],
  copied: ["Copied", "已复制"],
});

interface InviteProps {
  invite: (name: string, requestId: string) => Promise<{ invitation?: Invitation }>;
  onDone: () => void;
  /** Further fields. */
  children?: ComponentChildren;
}

export function InviteForm({ invite, onDone, children }: InviteProps) {
  const [name, setName] = useState("");
  const [invitation, setInvitation] = useState<Invitation>();
  const requestId = useRequestId();
  if (invitation) return <OneTimeLink name={name} invitation={invitation} />;
  const submit = async () => {
    setInvitation((await invite(name, requestId)).invitation);
    onDone();
  };
  return (
    <Form onSubmit={submit} submitLabel={t("invite")}>
      <TextField label={term("name")} value={name} onChange={setName} required />
      {children}
    </Form>
  );
}

export function OneTimeLink({ name, invitation }: { name: string; invitation: Invitation }) {
  const url = reachable(invitation.url);
  const box = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const copy = () => {
    // `navigator.clipboard` is missing on plain http.
    box.current?.select();
    setCopied(document.execCommand("copy"));
  };
  return (
    <div class="stack">
      <Notice tone="good">{t("handOver", { name, until: dateAndTime(invitation.expires_at_ms) })}</Notice>
      <Field label={t("link")}>{(attributes) => <input {...attributes} ref={box} readOnly value={url} />}</Field>
      <div class="row">
        <QrCode text={url} label="QR" />
        <Button kind="primary" onClick={copy}>
          {t(isCopied ? "copied" : "copy")}
        </Button>
      </div>
    </div>
  );
}
