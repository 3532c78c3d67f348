// An export holds no unplayed deals. These are the two ways on for an event that came from one.
import { useState } from "preact/hooks";
import { call, toBase64 } from "../api";
import { recoverDeals } from "../api/generated/archive";
import { type GetCommitmentsResponse, replaceDeals } from "../api/generated/deals";
import { Button, Dialog, Form, Notice, TextField, words } from "../ui";
import { listed, ReasonForDeals } from "./forms";
import { UploadField } from "./UploadField";

const t = words({
  title: [
    "{count|Session|Sessions} {sessions} cannot open: the deals are not here",
    "第 {sessions} 场无法开赛：缺少牌",
  ],
  about: [
    "This event came from an export, which holds no unplayed deals. To play the decks that are stacked, bring the deals from a recovery kit made on the other server.",
    "本赛事来自导出文件，其中不含未打的牌。如需使用已排好的牌，请从原服务器生成的恢复包中取回。",
  ],
  recover: ["Bring the deals from a kit", "从恢复包取回牌"],
  aboutKit: [
    "Only the deals are taken from the kit, and nobody is shown a card. Someone from the card room types the passphrase.",
    "只从恢复包中取回牌，不会向任何人显示牌面。请由备牌室人员输入口令。",
  ],
  kit: ["The newest kit (.kit)", "最新的恢复包（.kit）"],
  passphrase: ["The card room’s passphrase", "备牌室的口令"],
  remake: ["Make new deals", "重新生成牌"],
  spoils: [
    "Every deck stacked for {count|session|sessions} {sessions} must be stacked and sealed again, and the public pages will say that the deals first committed to were given up. This cannot be undone.",
    "为第 {sessions} 场排好的牌须全部重排并重新封存，公开页面也会注明原先承诺的牌已被放弃。此操作不能撤销。",
  ],
});

interface Props {
  eventId: string;
  deals: GetCommitmentsResponse;
  mayRemake: boolean;
  reload: () => void;
}

export function MissingDeals(props: Props) {
  const [way, setWay] = useState<"recover" | "remake">();
  const lacking = props.deals.sessions_without_deals;
  if (!lacking.length) return null;
  const done = () => {
    setWay(undefined);
    props.reload();
  };
  const actions = (
    <>
      <Button kind="primary" onClick={() => setWay("recover")}>
        {t("recover")}
      </Button>
      {props.mayRemake && <Button onClick={() => setWay("remake")}>{t("remake")}</Button>}
    </>
  );
  return (
    <>
      <Notice tone="warning" title={t("title", listed(lacking))} actions={actions}>
        {t("about")}
      </Notice>
      {way && (
        <Dialog title={t(way)} onClose={done}>
          {way === "recover" ? <Recover {...props} reload={done} /> : <Remake {...props} reload={done} />}
        </Dialog>
      )}
    </>
  );
}

function Recover({ eventId, reload }: Props) {
  const [file, setFile] = useState<File>();
  const [passphrase, setPassphrase] = useState("");
  const submit = async () => {
    if (!file) return;
    await call(recoverDeals, { event_id: eventId, content: await toBase64(file), passphrase }, { timeoutMs: 130_000 });
    reload();
  };
  return (
    <Form onSubmit={submit} submitLabel={t("recover")} disabled={!file}>
      <p>{t("aboutKit")}</p>
      <UploadField label={t("kit")} accept=".kit" onChange={setFile} />
      <TextField label={t("passphrase")} type="password" value={passphrase} onChange={setPassphrase} required />
    </Form>
  );
}

function Remake({ eventId, deals, reload }: Props) {
  const [reason, setReason] = useState("");
  const lacking = deals.sessions_without_deals;
  const submit = async () => {
    for (const session of lacking) {
      const leaked_set = deals.sessions[session - 1]?.current_set;
      await call(replaceDeals, { event_id: eventId, session, leaked_set, reason, afresh: true });
    }
    reload();
  };
  return (
    <Form onSubmit={submit} submitLabel={t("remake")} submitKind="danger">
      <Notice tone="warning">{t("spoils", listed(lacking))}</Notice>
      <ReasonForDeals value={reason} onChange={setReason} />
    </Form>
  );
}
