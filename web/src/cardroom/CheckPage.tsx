import { useRef, useState } from "preact/hooks";
import { call } from "../api";
import { findSeal, getDecks } from "../api/generated/card_room";
import { Form, Notice, NumberField, Panel, setLetter, TextField, words } from "../ui";
import { SessionChoice, SetChoice, useChosenSet } from "./choices";
import { DeckCheck } from "./DeckCheck";
import { common, holderName, type SessionProps } from "./room";

const t = words({
  title: ["Check a deck", "验牌"],
  about: [
    "Turn the deck's cards over one by one and enter each. Opening a check goes in the audit trail.",
    "逐张翻开这副牌并输入。每次验牌都会记入审计记录。",
  ],
  bySeal: ["By its seal label", "按封条"],
  code: ["Seal code", "封条代码"],
  codeHint: ["Scan the label's QR code with a scanner, or type the code.", "用扫码枪扫描封条上的二维码，或手动输入。"],
  start: ["Check this deck", "验这副牌"],
  byNumber: ["By its number", "按牌局编号"],
  deal: ["Deal", "牌局"],
  startDeal: ["Check this deal", "按编号验牌"],
  notInUse: [
    "This deck belongs to a reserve or to a replaced set. No table can open it as things stand.",
    "这副牌属于备用或已更换的牌套，目前任何牌桌都不能启用。",
  ],
});

interface Check {
  title: string;
  order: string[];
  inUse: boolean;
}

export function CheckPage(props: SessionProps) {
  const { room, session } = props;
  const [code, setCode] = useState("");
  const [dealSet, setDealSet] = useChosenSet(props, "check");
  const [deal, setDeal] = useState(1);
  const [check, setCheck] = useState<() => Check>();
  const scanning = useRef<HTMLDivElement>(null);

  const open = async (number: number, deal: number, deal_set: number, inUse: boolean, holder?: () => string) => {
    const [deck] = (await call(getDecks, { event_id: room.eventId, session: number, deal, deal_set })).decks;
    if (!deck) return;
    // A function, so that the title follows a change of language.
    setCheck(() => () => {
      const set = common("set", { letter: setLetter(deck.deal_set) });
      const parts = [common("session", { session: number }), set, holder?.(), common("deal", { deal })];
      return { title: parts.filter(Boolean).join(" · "), order: deck.order, inUse };
    });
  };
  const bySeal = async () => {
    // If this code is refused, the next scan types over it, and a slip of the hand can still be mended.
    focusField(scanning.current)?.select();
    const { tray, ...found } = await call(findSeal, { event_id: room.eventId, code });
    if (tray) await open(found.session, found.deal, tray.deal_set, found.in_use, () => holderName(tray));
    setCode("");
  };
  const byNumber = async () => {
    const set = session.sets[dealSet - 1];
    await open(session.plan.session, deal, dealSet, !set || set.deals.includes(deal));
    setDeal((deal % session.plan.deals) + 1);
  };

  if (check) {
    const { title, order, inUse } = check();
    return (
      <>
        <h1>{title}</h1>
        {!inUse && <Notice tone="warning">{t("notInUse")}</Notice>}
        <DeckCheck order={order} onDone={() => setCheck(undefined)} />
      </>
    );
  }
  return (
    <>
      <h1>{t("title")}</h1>
      <p class="muted">{t("about")}</p>
      <div class="steps" ref={scanning}>
        <Panel title={t("bySeal")}>
          <div ref={focusOnce}>
            <Form onSubmit={bySeal} submitLabel={t("start")}>
              <TextField label={t("code")} hint={t("codeHint")} value={code} onChange={setCode} required />
            </Form>
          </div>
        </Panel>
        <Panel title={t("byNumber")}>
          <Form onSubmit={byNumber} submitLabel={t("startDeal")} submitKind="plain">
            <SessionChoice {...props} page="check" />
            <SetChoice session={session} value={dealSet} onChange={setDealSet} />
            <NumberField label={t("deal")} value={deal} onChange={setDeal} min={1} max={session.plan.deals} />
          </Form>
        </Panel>
      </div>
    </>
  );
}

/** A scanner types wherever the focus is, and `autofocus` works only once a page. */
function focusField(box: HTMLElement | null) {
  const field = box?.querySelector("input");
  field?.focus();
  return field;
}

const focusOnce = (box: HTMLElement | null) => void focusField(box);
