import { useState } from "preact/hooks";
import { call } from "../api";
import { type DealSet, replaceDeals } from "../api/generated/deals";
import { Badge, Button, Dialog, dateAndTime, Form, NumberField, Panel, TextField, words } from "../ui";
import { common, dealRange, type SessionProps, sessionOf, setLetter } from "./room";

const t = words({
  title: ["Commitments", "承诺值"],
  about: [
    "Each set's hash is published first, and its secret when the session closes. Anyone can then check the deals.",
    "每套牌先公布哈希值，本场结束后公布密钥，之后任何人都可以验证牌局。",
  ],
  deals: ["Deals {deals}", "牌局 {deals}"],
  reserve: ["Reserve", "备用"],
  replaced: ["Replaced", "已更换"],
  committed: ["Committed {when}", "承诺于 {when}"],
  secret: ["Secret: ", "密钥："],
  leak: ["Replace a leaked set…", "更换泄露的牌…"],
  replace: ["Replace set {leaked} by set {reserve}", "用 {reserve} 套更换 {leaked} 套"],
  advice: [
    "Pause play first. Deals that any table has opened stay as they are: foul those that leaked. The other decks must be exchanged at every table. This cannot be undone.",
    "请先暂停比赛。任何一桌已开始的牌局保持不变，其中泄露的请判为无效。其余的牌须在每一桌更换。此操作不能撤销。",
  ],
  from: ["From deal", "起始牌局"],
  fromHint: [
    "0 takes the first deal that no table has opened. Give a later one if an offline table is further on.",
    "填 0 表示从尚无牌桌开始的第一个牌局起。若有离线牌桌进度更快，请填更靠后的牌局。",
  ],
  reason: ["Reason", "原因"],
  reasonHint: ["It is published.", "原因会公布。"],
});

export function Sets(props: SessionProps) {
  const { room, session } = props;
  const [leaked, setLeaked] = useState(0);
  const use = (set: DealSet) =>
    set.first_deal
      ? t("deals", { deals: dealRange(set) })
      : t(set.number > session.current_set ? "reserve" : "replaced");
  const mayReplace = room.isDirector && session.stage !== "closed";
  const replace = <Button onClick={() => setLeaked(session.current_set)}>{t("leak")}</Button>;
  return (
    <Panel title={t("title")} actions={mayReplace && replace}>
      <p class="muted">{t("about")}</p>
      {session.sets.map((set) => (
        <div key={set.number}>
          <div class="row">
            <h3>{common("set", { letter: setLetter(set.number) })}</h3>
            <Badge tone={set.first_deal ? "good" : "neutral"}>{use(set)}</Badge>
            <small>{t("committed", { when: dateAndTime(set.committed_at_ms) })}</small>
          </div>
          <code>{set.commitment}</code>
          {set.secret && (
            <p>
              {t("secret")}
              <code>{set.secret}</code>
            </p>
          )}
        </div>
      ))}
      {leaked > 0 && <ReplaceDialog {...props} leaked={leaked} onClose={() => setLeaked(0)} />}
    </Panel>
  );
}

function ReplaceDialog(props: SessionProps & { leaked: number; onClose: () => void }) {
  const { room, session, leaked, onClose } = props;
  const [fromDeal, setFromDeal] = useState(0);
  const [reason, setReason] = useState("");
  const submit = async () => {
    await call(replaceDeals, { ...sessionOf(props), leaked_set: leaked, from_deal: fromDeal, reason });
    room.reload();
    onClose();
  };
  const title = t("replace", { leaked: setLetter(leaked), reserve: setLetter(leaked + 1) });
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{t("advice")}</p>
      <Form onSubmit={submit} submitLabel={title} submitKind="danger">
        <TextField label={t("reason")} hint={t("reasonHint")} value={reason} onChange={setReason} required />
        <NumberField
          label={t("from")}
          hint={t("fromHint")}
          value={fromDeal}
          onChange={setFromDeal}
          min={0}
          max={session.plan.deals}
        />
      </Form>
    </Dialog>
  );
}
