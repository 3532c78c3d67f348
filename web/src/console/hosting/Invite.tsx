import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Invitation } from "../../api/generated/accounts";
import { dateAndTime, Form, Notice, TextField, words } from "../../ui";
import { reachable } from "../parts/addresses";
import { useRequestId } from "../parts/forms";
import { LinkBox } from "../parts/LinkBox";
import { term } from "../wording/terms";

const t = words({
  invite: ["Make the invitation", "生成邀请"],
  link: ["One-time link", "一次性链接"],
  handOver: [
    "Send this link to {name}, or let them scan it. It is shown only now, and works once, until {until}.",
    "请把链接发给 {name}，或让对方扫码。链接只显示这一次，只能使用一次，有效期至 {until}。",
  ],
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
  return (
    <div class="stack">
      <Notice tone="good">{t("handOver", { name, until: dateAndTime(invitation.expires_at_ms) })}</Notice>
      <LinkBox label={t("link")} url={reachable(invitation.url)} />
    </div>
  );
}
