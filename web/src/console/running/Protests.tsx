import { call } from "../../api";
import { decideProtest, getSeating, lodgeProtest, type Protest } from "../../api/generated/running";
import { audience, Badge, Form, NumberField, Panel, TextField, timeOfDay, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { AskButton, DialogButton, useFields, useRequestId } from "../parts/forms";
import { PlayerField } from "../parts/PlayerField";
import type { SessionProps } from "../parts/sessions";
import { term, whereabouts } from "../wording/terms";

const t = words({
  title: ["Protests", "申诉"],
  lodge: ["Lodge a protest", "登记申诉"],
  text: ["What is protested", "申诉内容"],
  optional: ["0 if it does not apply.", "不适用则填 0。"],
  withheld: [
    "You are playing, so you can read this once the results are announced.",
    "你正在参赛，公示成绩后才能查看内容。",
  ],
  uphold: ["Uphold", "申诉成立"],
  reject: ["Reject", "驳回"],
  upheld: ["Upheld", "成立"],
  rejected: ["Rejected", "已驳回"],
  decision: ["Decision", "处理决定"],
  rejectHow: ["The protest: “{text}”", "申诉内容：“{text}”"],
  upholdHow: [
    "The protest: “{text}” Upholding changes no score. Make the ruling first, on the Rulings page.",
    "申诉内容：“{text}” 申诉成立本身不改变分数。请先在“裁决”页面作出裁决。",
  ],
});

export function LodgeProtest(props: SessionProps) {
  return (
    <DialogButton label={t("lodge")}>
      {(close) => <ProtestForm {...props} reload={() => [close(), props.reload()]} />}
    </DialogButton>
  );
}

function ProtestForm({ event: { event_id }, session: { session, tables, rules }, reload }: SessionProps) {
  const players = useLoad(() => call(getSeating, { event_id, session }), []).data?.seating?.players ?? [];
  const request_id = useRequestId();
  const [values, field] = useFields({ text: "", table: 0, deal: 0, player_id: "" });
  return (
    <Form
      onSubmit={() => call(lodgeProtest, { event_id, session, request_id, ...values }).then(reload)}
      submitLabel={t("lodge")}
    >
      <TextField label={t("text")} hint={audience("staff")} rows={3} maxLength={1000} {...field("text")} required />
      <PlayerField players={players} {...field("player_id")} />
      <div class="figures">
        <NumberField label={term("table")} hint={t("optional")} min={0} max={tables} {...field("table")} />
        <NumberField label={term("deal")} hint={t("optional")} min={0} max={rules?.deals} {...field("deal")} />
      </div>
    </Form>
  );
}

export function Protests({ event: { event_id }, protests, reload }: EventProps & { protests: Protest[] }) {
  const session = protests[0]?.session;
  const players = useLoad(() => call(getSeating, { event_id, session }), [session]).data?.seating?.players;
  const decide = ({ protest_id, text }: Protest, upheld: boolean) => (
    <AskButton
      label={t(upheld ? "uphold" : "reject")}
      ask={t("decision")}
      hint={audience("staff")}
      explanation={t(upheld ? "upholdHow" : "rejectHow", { text })}
      onSubmit={(decision) => call(decideProtest, { event_id, session, protest_id, upheld, decision })}
      onDone={reload}
    />
  );
  const about = ({ lodged, table, deal, player_id }: Protest) => [
    lodged && timeOfDay(lodged.at_ms),
    whereabouts({ table, deal }),
    players?.find((one) => one.player_id === player_id)?.name,
  ];
  return (
    <Panel title={t("title")}>
      <ul class="items">
        {protests.map((protest) => (
          <li key={protest.protest_id}>
            <div class="grow">
              {protest.text_withheld ? <em>{t("withheld")}</em> : <strong>{protest.text}</strong>}
              <small class="line">{about(protest).filter(Boolean).join(" · ")}</small>
              {protest.decision}
            </div>
            {protest.decided ? (
              <Badge>{t(protest.upheld ? "upheld" : "rejected")}</Badge>
            ) : (
              !protest.text_withheld && [decide(protest, true), decide(protest, false)]
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
