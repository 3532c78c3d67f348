import { useState } from "preact/hooks";
import { call } from "../../api";
import type { Event } from "../../api/generated/events";
import { declareDealsPublic, dismissIncidents, type Incident, listIncidents } from "../../api/generated/incidents";
import { ActionButton, Button, dateAndTime, Form, Notice, useLoad } from "../../ui";
import { DeleteForm } from "../archive/ExportPanel";
import { eventLink } from "../parts/addresses";
import { Choices, useAccount } from "../parts/Frame";
import { DialogButton } from "../parts/forms";
import { term } from "../wording/terms";
import { t } from "./wording";

const REFRESH_MS = 5000;
const LOSSES = ["gone_back", "restored", "kit_restored"] as const;

/** What has happened to the stored data of one event, or of all that the account directs. */
export function Incidents({ eventId, event }: { eventId?: string; event?: Event }) {
  const { data, reload } = useLoad(() => call(listIncidents, {}), [], REFRESH_MS);
  const shown = data?.incidents.filter((one) => !eventId || [one.event_id, one.meet_id].includes(eventId)) ?? [];
  if (!shown.length) return null;
  return (
    <div class="stack no-print">
      {LOSSES.map((kind) => (
        <Loss
          key={kind}
          kind={kind}
          incidents={shown.filter((one) => one.kind === kind)}
          event={event}
          reload={reload}
        />
      ))}
      {shown
        .filter((one) => !LOSSES.some((kind) => kind === one.kind))
        .map((one) => (
          <Obstacle key={[one.kind, one.event_id, one.session, one.journal].join()} incident={one} reload={reload} />
        ))}
    </div>
  );
}

const nameOf = ({ event_id, event_name }: Incident) =>
  event_name || (event_id ? t("lostEvent", { id: event_id }) : t("accounts"));

function Dismiss({ incidents, reload }: { incidents: Incident[]; reload: () => void }) {
  const dismiss = async () => {
    for (const { event_id, noticed_at_ms, kind } of incidents)
      await call(dismissIncidents, { event: event_id, noticed_at_ms, kind });
    reload();
  };
  return <ActionButton onClick={dismiss}>{t("dismiss")}</ActionButton>;
}

interface LossProps {
  kind: (typeof LOSSES)[number];
  incidents: Incident[];
  event?: Event;
  reload: () => void;
}

function Loss({ kind, incidents, event, reload }: LossProps) {
  const latest = incidents.at(-1);
  if (!latest) return null;
  const unclosed = event?.sessions.filter(({ phase }) => phase !== "closed").map(({ session }) => session) ?? [];
  const actions = (
    <>
      {event && unclosed.length > 0 && (
        <DialogButton label={t("declare")}>
          {(close) => <DeclareForm eventId={event.event_id} sessions={unclosed} onDone={() => [close(), reload()]} />}
        </DialogButton>
      )}
      <Dismiss incidents={incidents} reload={reload} />
    </>
  );
  const names = incidents.map(nameOf).join(t("separator"));
  const concernsEvents = incidents.some((one) => one.event_name);
  return (
    <Notice tone={kind === "gone_back" ? "danger" : "warning"} title={t(kind)} actions={actions}>
      <p>{t("noticed", { when: dateAndTime(latest.noticed_at_ms), names })}</p>
      {concernsEvents && <p>{t("checkEvents")}</p>}
      {concernsEvents && (!event || unclosed.length > 0) && <p>{t("closedSince")}</p>}
      {concernsEvents && (!event || unclosed.length > 0) && <p>{t("shownSince")}</p>}
      {incidents.some((one) => !one.event_id) && <p>{t("checkAccounts")}</p>}
    </Notice>
  );
}

function DeclareForm({ eventId, sessions, onDone }: { eventId: string; sessions: number[]; onDone: () => void }) {
  const [session, setSession] = useState(0);
  const submit = async () => {
    await call(declareDealsPublic, { event_id: eventId, session });
    onDone();
  };
  const options = sessions.map((one) => [one, term("sessionN", { session: one })] as const);
  return (
    <Form onSubmit={submit} submitLabel={t("declareSubmit")} submitKind="danger" disabled={!session}>
      <Choices value={session} onChange={setSession} options={options} />
      <Notice tone="warning">{t("declareWarning")}</Notice>
    </Form>
  );
}

/** Such as "1–3, 7". */
const runs = (numbers: number[]) =>
  numbers
    .filter((one) => !numbers.includes(one - 1))
    .map((first) => {
      const last = numbers.find((one) => one >= first && !numbers.includes(one + 1));
      return first === last ? first : `${first}–${last}`;
    })
    .join(", ");

/** What stands in the way of play. */
function Obstacle({ incident, reload }: { incident: Incident; reload: () => void }) {
  const { admin, federation_id } = useAccount();
  const { kind, event_id, journal, session, deals } = incident;
  const name = nameOf(incident);
  if (kind === "deals_public") {
    const link = <Button href={eventLink(event_id, "deals")}>{t("deals")}</Button>;
    return (
      <Notice tone="danger" title={t("public", { name, session })} actions={link}>
        {t("publicHint", { count: deals.length, deals: runs(deals) })}
      </Notice>
    );
  }
  if (kind === "deals_released") {
    const dismiss = <Dismiss incidents={[incident]} reload={reload} />;
    return (
      <Notice
        tone="danger"
        title={t("released", { name, session, count: deals.length, deals: runs(deals) })}
        actions={dismiss}
      >
        {t("releasedHint")}
      </Notice>
    );
  }
  if (kind === "wrong_key")
    return (
      <Notice tone="danger" title={t("wrongKey", { name })}>
        {t("wrongKeyHint")}
      </Notice>
    );
  // The event's own pages may not open, so it is deleted from here.
  const deletion = admin && event_id && (
    <DialogButton label={t("delete")}>
      {(close) => (
        <DeleteForm federationId={federation_id} eventId={event_id} name={name} onDone={() => [close(), reload()]} />
      )}
    </DialogButton>
  );
  return (
    <Notice tone="danger" title={t("damaged", { name })} actions={deletion}>
      {t(event_id ? "damagedEvent" : "damagedAccounts", { journal })}
    </Notice>
  );
}
