import { useEffect, useState } from "preact/hooks";
import { call } from "../../api";
import { listEntries, reinstateEntry, withdrawEntry } from "../../api/generated/entries";
import { getFloor } from "../../api/generated/floor";
import { getResults, type ResultsFeed } from "../../api/generated/results";
import { applyRuling, previewRuling, type RulingEffect } from "../../api/generated/rulings";
import { movePlayer } from "../../api/generated/running";
import { ActionButton, audience, Button, Dialog, Form, Loaded, Notice, SelectField, useLoad, words } from "../../ui";
import { ReasonField, useRequestId } from "../parts/forms";
import { isNight } from "../parts/kinds";
import { usePlaysToo } from "../parts/playing";
import type { SessionProps } from "../parts/sessions";
import { sessionTitle } from "../wording/terms";
import { Effect } from "./Effect";
import { AFTER_CLOSING, isOffered, type Kind, PARTS, rulingName, rulingPurpose } from "./kinds";
import { RulingFields, type RulingValues, toRuling } from "./RulingFields";

const t = words({
  title: ["Ruling: {session}", "裁决：{session}"],
  kind: ["Ruling", "裁决类型"],
  preview: ["Show the effect", "查看影响"],
  apply: ["Apply the ruling", "执行裁决"],
  applied: ["The ruling is applied, and the standings follow.", "裁决已执行，成绩随之更新。"],
  done: ["Done", "完成"],
});

export type RulingDraft = Partial<RulingValues> & { kind: Kind };

interface RulingProps extends SessionProps {
  draft: RulingDraft;
  onClose: () => void;
}

export function RulingDialog(props: RulingProps) {
  const at = { event_id: props.event.event_id, session: props.session.session };
  const results = useLoad(() => Promise.all([call(getResults, at), call(getFloor, at)]), []);
  return (
    <Dialog title={t("title", { session: sessionTitle(props.session) })} onClose={props.onClose} wide>
      <Loaded load={results}>
        {([{ feed }, { lead_limit }]) =>
          feed && <RulingForm {...props} draft={{ lead_limit, ...props.draft }} feed={feed} />
        }
      </Loaded>
    </Dialog>
  );
}

async function hasLeftEntryList(event_id: string, playerId: string): Promise<boolean> {
  const { entries } = await call(listEntries, { event_id });
  return entries.some((entry) => entry.player_id === playerId && ["withdrawn", "no_show"].includes(entry.status));
}

function RulingForm({ event, session, draft, feed, reload, onClose }: RulingProps & { feed: ResultsFeed }) {
  const at = { event_id: event.event_id, session: session.session };
  const playsToo = usePlaysToo();
  const id = useRequestId();
  const [values, setValues] = useState<RulingValues>({
    table: 0,
    deal: 0,
    through_deal: 0,
    seat: 0,
    player_id: "",
    amount: 0,
    ...draft,
  });
  const [reason, setReason] = useState("");
  const [preview, setPreview] = useState<{ of: string; effect?: RulingEffect }>();
  const [isApplied, setApplied] = useState(false);
  const ruling = toRuling(values, feed);
  // What is applied is always what was previewed.
  const effect = preview?.of === JSON.stringify(ruling) ? preview.effect : undefined;
  useEffect(() => {
    // In a long form it would appear out of sight.
    if (effect) document.querySelector("dialog[open] .effect")?.scrollIntoView({ block: "start" });
  }, [effect]);
  const show = async () =>
    setPreview({ of: JSON.stringify(ruling), ...(await call(previewRuling, { ...at, ruling })) });
  const apply = async () => {
    const { kind, player_id, table, seat } = values;
    // These also change the entry list and the seating, which are directing's.
    if (kind === "withdraw") await call(withdrawEntry, { event_id: at.event_id, player_id, reason });
    else if (kind === "reinstate" && (await hasLeftEntryList(at.event_id, player_id)))
      await call(reinstateEntry, { event_id: at.event_id, player_id, reason });
    else if (kind === "reassign_seat")
      await call(movePlayer, { ...at, player_id, to_table: table, to_seat: seat, reason });
    else await call(applyRuling, { ...at, ruling: { ...ruling, id, reason } });
    setApplied(true);
    reload();
  };
  if (isApplied) {
    return (
      <Notice tone="good" actions={<Button onClick={onClose}>{t("done")}</Button>}>
        {t("applied")}
      </Notice>
    );
  }
  // A button of its own, so that a second Enter or a double click cannot apply what nobody has read.
  const applyButton = effect && (
    <ActionButton kind="danger" onClick={apply}>
      {t("apply")}
    </ActionButton>
  );
  const isClosed = session.phase === "closed";
  const kinds = (Object.keys(PARTS) as Kind[]).filter(
    (kind) =>
      kind === draft.kind || ((!isClosed || AFTER_CLOSING.includes(kind)) && isOffered(kind, session, playsToo)),
  );
  return (
    <Form onSubmit={show} submitLabel={t("preview")} submitKind={effect ? "plain" : "primary"} actions={applyButton}>
      <SelectField
        label={t("kind")}
        hint={rulingPurpose(values.kind)}
        value={values.kind}
        onChange={(kind) => setValues({ ...values, kind })}
        options={kinds.map((kind) => [kind, rulingName(kind) ?? kind] as const)}
      />
      <RulingFields values={values} onChange={setValues} feed={feed} tables={session.tables} />
      <ReasonField
        hint={audience(values.kind === "adjust_total" ? "adjustment" : "staff")}
        value={reason}
        onChange={setReason}
      />
      {effect && <Effect effect={effect} isClosed={isClosed} inRounds={isNight(event)} />}
    </Form>
  );
}
