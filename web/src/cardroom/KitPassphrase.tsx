import { useState } from "preact/hooks";
import { call } from "../api";
import { getKitStatus, setKitPassphrase } from "../api/generated/archive";
import { Button, Dialog, dateAndTime, Form, Loaded, Panel, TextField, translateProblems, useLoad, words } from "../ui";
import type { Room } from "./room";

const t = words({
  title: ["Recovery kit", "恢复包"],
  about: [
    "The director makes recovery kits to move the event to another server, or in case this one dies. They hold the unplayed deals, so they open only with a passphrase that the card room keeps. Write it down, seal it, and tell no director.",
    "裁判长会生成恢复包，用于把赛事迁到另一台服务器，或防备本服务器损坏。恢复包含有未打的牌局，只能用备牌室保管的口令打开。请写下口令并封存，不要告诉裁判长。",
  ],
  unset: ["There is no passphrase yet, so no kit can be made.", "尚未设置口令，因此还不能生成恢复包。"],
  setBy: ["{who} set the passphrase on {when}.", "口令由 {who} 于 {when} 设置。"],
  set: ["Set the passphrase", "设置口令"],
  passphrase: ["Passphrase", "口令"],
  hint: [
    "16 characters or more, such as five unrelated words. Kits made before now keep the old one.",
    "至少 16 个字符，例如五个互不相关的词。此前生成的恢复包仍用旧口令。",
  ],
  again: ["Passphrase again", "再输一次口令"],
  differ: ["The two passphrases differ.", "两次输入的口令不一致。"],
  save: ["Save", "保存"],
});

translateProblems({
  weak_passphrase: "拿到恢复包的人可以长时间猜测口令。请使用至少 {least} 个多样的字符，例如五个互不相关的词。",
});

export function KitPassphrase({ room: { eventId } }: { room: Room }) {
  const status = useLoad(() => call(getKitStatus, { event_id: eventId }), [eventId]);
  const [isAsking, setAsking] = useState(false);
  const done = () => {
    setAsking(false);
    status.reload();
  };
  return (
    <Panel title={t("title")} actions={<Button onClick={() => setAsking(true)}>{t("set")}</Button>}>
      <p>{t("about")}</p>
      <Loaded load={status}>
        {({ passphrase_set: set }) => (
          <strong>{set ? t("setBy", { who: set.actor_name, when: dateAndTime(set.at_ms) }) : t("unset")}</strong>
        )}
      </Loaded>
      {isAsking && (
        <Dialog title={t("set")} onClose={done}>
          <PassphraseForm eventId={eventId} onDone={done} />
        </Dialog>
      )}
    </Panel>
  );
}

function PassphraseForm({ eventId, onDone }: { eventId: string; onDone: () => void }) {
  const [passphrase, setPassphrase] = useState("");
  const [again, setAgain] = useState("");
  const submit = async () => {
    if (passphrase !== again) throw new Error(t("differ"));
    await call(setKitPassphrase, { event_id: eventId, passphrase });
    onDone();
  };
  const secret = { type: "password", autoComplete: "new-password", maxLength: 200, required: true } as const;
  return (
    <Form onSubmit={submit} submitLabel={t("save")}>
      <TextField label={t("passphrase")} hint={t("hint")} value={passphrase} onChange={setPassphrase} {...secret} />
      <TextField label={t("again")} value={again} onChange={setAgain} {...secret} />
    </Form>
  );
}
