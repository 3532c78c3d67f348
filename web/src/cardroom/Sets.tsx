import { useState } from "preact/hooks";
import type { DealSet } from "../api/generated/deals";
import { ReplaceDealForm, ReplaceSetForm } from "../deals/forms";
import { dealRanges } from "../deals/ranges";
import { setToFollow } from "../deals/sets";
import { Badge, Button, Dialog, dateAndTime, Panel, setLetter, words } from "../ui";
import { common, type SessionProps } from "./room";

const t = words({
  title: ["Commitments", "承诺值"],
  about: [
    "Each set's hash is published first, and its secret when the session closes. Anyone can then check the deals.",
    "每套牌先公布哈希值，本场结束后公布密钥，之后任何人都可以验证牌局。",
  ],
  deals: ["{count|Deal|Deals} {deals}", "第 {deals} 副"],
  reserve: ["Reserve", "备用"],
  replaced: ["Replaced", "已更换"],
  public: ["Public", "已公开"],
  committed: ["Committed {when}", "承诺于 {when}"],
  secret: ["Secret: ", "密钥："],
  leak: ["Replace a leaked set…", "更换泄露的牌…"],
  exposed: ["Replace one deal…", "更换一副牌…"],
  replaceOne: ["Replace this deal", "更换这一副"],
  replace: ["Replace set {leaked} by set {reserve}", "用 {reserve} 套更换 {leaked} 套"],
});

export function Sets(props: SessionProps) {
  const { room, session } = props;
  const [leaked, setLeaked] = useState(0);
  const [isExposed, setExposed] = useState(false);
  const use = (set: DealSet) =>
    set.first_deal
      ? t("deals", { deals: dealRanges(set.deals), count: set.deals.length })
      : t(set.number <= session.public_sets ? "public" : set.number > session.current_set ? "reserve" : "replaced");
  const mayReplace = room.isDirector && session.stage !== "closed";
  const replace = (
    <>
      <Button onClick={() => setExposed(true)}>{t("exposed")}</Button>
      <Button onClick={() => setLeaked(session.current_set)}>{t("leak")}</Button>
    </>
  );
  const replacedOne = () => {
    room.reload();
    setExposed(false);
  };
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
      {isExposed && (
        <Dialog title={t("replaceOne")} onClose={() => setExposed(false)}>
          <ReplaceDealForm eventId={room.eventId} deals={session} submitLabel={t("replaceOne")} onDone={replacedOne} />
        </Dialog>
      )}
      {leaked > 0 && <ReplaceDialog {...props} leaked={leaked} onClose={() => setLeaked(0)} />}
    </Panel>
  );
}

function ReplaceDialog(props: SessionProps & { leaked: number; onClose: () => void }) {
  const { room, session, leaked, onClose } = props;
  const done = () => {
    room.reload();
    onClose();
  };
  const title = t("replace", { leaked: setLetter(leaked), reserve: setLetter(setToFollow(leaked, session)) });
  return (
    <Dialog title={title} onClose={onClose}>
      <ReplaceSetForm eventId={room.eventId} deals={session} submitLabel={title} onDone={done} />
    </Dialog>
  );
}
