import { useState } from "preact/hooks";
import { call, toBase64 } from "../../api";
import { type ArrivedEvent, importEvent, restoreKit } from "../../api/generated/archive";
import { Button, dateAndTime, Field, Form, Notice, Panel, TextField, words } from "../../ui";
import type { CupsProps } from "../extensions";
import { eventLink } from "../parts/addresses";
import { DialogButton } from "../parts/forms";
import { Deletions } from "./Deletions";
import "./problems";

const t = words({
  title: ["Events from other servers", "来自其他服务器的赛事"],
  import: ["Import an event", "导入赛事"],
  aboutImport: [
    "The server verifies the export before it loads it. A large championship can take a minute.",
    "服务器会先核验导出文件再载入。大型锦标赛可能需要一分钟。",
  ],
  zip: ["The export (.zip)", "导出文件（.zip）"],
  verify: ["Verify and import", "核验并导入"],
  restore: ["Restore a recovery kit", "从恢复包恢复"],
  aboutKit: [
    "Only when the event’s own server is gone for good. Give this server the old one’s network address, and the tables will find it and resend their hands.",
    "仅在赛事原服务器彻底无法使用时操作。请把原服务器的网络地址给本服务器，各桌设备便会自动连上并重发记录。",
  ],
  kit: ["The newest kit (.kit)", "最新的恢复包（.kit）"],
  passphrase: ["The card room’s passphrase", "备牌室的口令"],
  submitKit: ["Restore", "恢复"],
  tooLarge: ["The file is larger than {limit} MiB.", "文件超过 {limit} MiB。"],
  imported: ["{name} has been verified and imported.", "{name} 已通过核验并导入。"],
  already: ["{name} is here already. Nothing has changed.", "{name} 已在本服务器上，未作任何更改。"],
  restored: [
    "{name} is back as it was on {when}. Repeat the steps and rulings made since then, and invite the staff again.",
    "{name} 已恢复到 {when} 的状态。请重做此后的步骤和裁决，并重新邀请工作人员。",
  ],
  open: ["Open the event", "打开赛事"],
});

const LARGEST_MIB = 48;
const PATIENCE = { timeoutMs: 610_000 };

export function ImportPanel(props: CupsProps) {
  if (!props.account.admin) return null;
  return (
    <Panel title={t("title")}>
      <div class="row">
        <DialogButton label={t("import")}>{() => <Upload {...props} />}</DialogButton>
        <DialogButton label={t("restore")}>{() => <Upload {...props} isKit />}</DialogButton>
        <Deletions federationId={props.account.federation_id} />
      </div>
    </Panel>
  );
}

function Upload({ account: { federation_id }, reload, isKit }: CupsProps & { isKit?: boolean }) {
  const [file, setFile] = useState<File>();
  const [passphrase, setPassphrase] = useState("");
  const [arrived, setArrived] = useState<ArrivedEvent>();
  if (arrived) return <Arrived event={arrived} />;
  const submit = async () => {
    if (!file) return;
    if (file.size > LARGEST_MIB * 2 ** 20) throw new Error(t("tooLarge", { limit: LARGEST_MIB }));
    const request = { federation_id, content: await toBase64(file) };
    const answer = isKit
      ? call(restoreKit, { ...request, passphrase }, PATIENCE)
      : call(importEvent, request, PATIENCE);
    setArrived((await answer).event);
    reload();
  };
  return (
    <Form onSubmit={submit} submitLabel={t(isKit ? "submitKit" : "verify")} disabled={!file}>
      <p>{t(isKit ? "aboutKit" : "aboutImport")}</p>
      <Field label={t(isKit ? "kit" : "zip")}>
        {(attributes) => (
          <input
            {...attributes}
            type="file"
            accept={isKit ? ".kit" : ".zip"}
            onChange={(change) => setFile(change.currentTarget.files?.[0])}
          />
        )}
      </Field>
      {isKit && (
        <TextField label={t("passphrase")} type="password" value={passphrase} onChange={setPassphrase} required />
      )}
    </Form>
  );
}

function Arrived({ event: { event_id, name, already_here, made_at_ms } }: { event: ArrivedEvent }) {
  const outcome = made_at_ms ? "restored" : "imported";
  return (
    <>
      <Notice tone="good">{t(already_here ? "already" : outcome, { name, when: dateAndTime(made_at_ms) })}</Notice>
      <div class="row">
        <Button kind="primary" href={eventLink(event_id)}>
          {t("open")}
        </Button>
      </div>
    </>
  );
}
