import { useState } from "preact/hooks";
import { lodgeOwnProtest } from "../../api/generated/players";
import { newId } from "../../api/ids";
import { Badge, Form, remembered, SelectField, TextField, useObservable, words } from "../../ui";
import { protestableSessions, usePlayer } from "../player";
import { common, sessionName } from "../wording";

const t = words({
  about: ["About", "申诉事项"],
  text: ["What went wrong?", "出了什么问题？"],
  hint: [
    "The director decides it before the session closes. It is published afterwards.",
    "裁判长会在本场结束前作出裁决，申诉内容将在结束后公布。",
  ],
  send: ["Send the protest", "提交申诉"],
  closed: ["The session has closed. Speak to the director.", "本场已结束，请直接找裁判长。"],
  own: ["Your protests", "你的申诉"],
  open: ["With the director", "等待裁决"],
  upheld: ["Upheld", "申诉成立"],
  rejected: ["Rejected", "申诉驳回"],
});

const LONGEST_TEXT = 500;
const BLANK = { id: "", text: "", deal: 0 };

/** It outlives the sheet, which the player closes to take a turn. A retry keeps the id, and a change gets a new one. */
const draft = remembered("play.protest", BLANK, "sessionStorage");

export function Protests() {
  const { protests } = usePlayer().page;
  if (!protests.length) return null;
  return (
    <section class="box stack" aria-live="polite">
      <h2>{t("own")}</h2>
      {protests.map(({ protest_id, text, decided, upheld, decision }) => (
        <div key={protest_id} class="free-text">
          <Badge tone={!decided ? "info" : upheld ? "good" : "neutral"}>
            {t(!decided ? "open" : upheld ? "upheld" : "rejected")}
          </Badge>
          <p>{text}</p>
          {decision && <p class="muted">{decision}</p>}
        </div>
      ))}
    </section>
  );
}

export function ProtestForm() {
  const { connection, page, seat } = usePlayer();
  const { id, text, deal } = useObservable(draft);
  const [sent, setSent] = useState(0);
  const session = protestableSessions(page).at(-1);
  if (!session) return <p>{t("closed")}</p>;
  const reached = (seat?.view?.session === session.session && seat.view.deal) || session.deals;
  const deals = Array.from({ length: reached }, (_, at) => reached - at);
  const edit = (change: Partial<typeof BLANK>) => draft.set({ ...draft.value, ...change, id: newId() });
  const send = async () => {
    await connection.call(lodgeOwnProtest, { session: session.session, request_id: id, text, deal });
    draft.set(BLANK);
    setSent(sent + 1);
  };
  return (
    <>
      <Protests />
      <Form key={sent} submitLabel={t("send")} onSubmit={send}>
        <SelectField
          label={t("about")}
          value={deal}
          onChange={(chosen) => edit({ deal: chosen })}
          options={[[0, sessionName(session)], ...deals.map((each) => [each, common("deal", { deal: each })] as const)]}
        />
        <TextField
          label={t("text")}
          hint={t("hint")}
          rows={3}
          maxLength={LONGEST_TEXT}
          value={text}
          onChange={(typed) => edit({ text: typed })}
          required
        />
      </Form>
    </>
  );
}
