import { useState } from "preact/hooks";
import { call, toBase64 } from "../../api";
import { type ArrivedEvent, importEvent, restoreKit } from "../../api/generated/archive";
import { listed } from "../../deals/forms";
import { UploadField } from "../../deals/UploadField";
import { Button, dateAndTime, Form, Notice, Panel, TextField, words } from "../../ui";
import type { CupsProps } from "../extensions";
import { MatchArrivals } from "../members/MatchingOffer";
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
    "For an event that was prepared on another server, or whose server has died. It must not go on there as well. If play had begun, give this server the old one’s network address, and the tables will find it and resend their hands.",
    "适用于在另一台服务器上筹备的赛事，或原服务器已损坏的赛事。此后不能再在原服务器上继续。如已开赛，请把原服务器的网络地址给本服务器，各桌设备便会自动连上并重发记录。",
  ],
  kit: ["The newest kit (.kit)", "最新的恢复包（.kit）"],
  passphrase: ["The card room’s passphrase", "备牌室的口令"],
  submitKit: ["Restore", "恢复"],
  imported: ["{name} has been verified and imported.", "{name} 已通过核验并导入。"],
  already: ["{name} is here already. Nothing has changed.", "{name} 已在本服务器上，未作任何更改。"],
  restored: [
    "{name} is back as it was on {when}. Repeat the steps and rulings made since then, and invite the staff again.",
    "{name} 已恢复到 {when} 的状态。请重做此后的步骤和裁决，并重新邀请工作人员。",
  ],
  lacks: [
    "It lacks the deals of {count|session|sessions} {sessions}, since an export holds no unplayed cards. Before play, bring them from a recovery kit or make new ones.",
    "导出文件不含未打的牌，因此缺少第 {sessions} 场的牌。开赛前请从恢复包取回，或重新生成。",
  ],
  toDeals: ["Get the deals", "补上缺少的牌"],
  open: ["Open the event", "打开赛事"],
});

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
      <UploadField label={t(isKit ? "kit" : "zip")} accept={isKit ? ".kit" : ".zip"} onChange={setFile} />
      {isKit && (
        <TextField label={t("passphrase")} type="password" value={passphrase} onChange={setPassphrase} required />
      )}
    </Form>
  );
}

function Arrived({ event }: { event: ArrivedEvent }) {
  const { event_id, name, already_here, made_at_ms, sessions_without_deals: lacking } = event;
  const outcome = made_at_ms ? "restored" : "imported";
  return (
    <>
      <Notice tone="good">{t(already_here ? "already" : outcome, { name, when: dateAndTime(made_at_ms) })}</Notice>
      {lacking.length > 0 && (
        <Notice tone="warning" actions={<Button href={eventLink(event_id, "deals")}>{t("toDeals")}</Button>}>
          {t("lacks", listed(lacking))}
        </Notice>
      )}
      <MatchArrivals eventId={event_id} />
      <div class="row">
        <Button kind="primary" href={eventLink(event_id)}>
          {t("open")}
        </Button>
      </div>
    </>
  );
}
