import type { SignUpSummary } from "../api/generated/sign_up_settings";
import { describeSignUp, phaseOf, takesSignUps } from "../signUp/summary";
import { Badge, Button, isLoopback, Notice, useNow, words } from "../ui";
import type { FederationDocument } from "./documents";
import { useView } from "./live/useView";

const t = words({ open: ["Sign up", "报名"], queue: ["Join the waiting list", "登记候补"] });

interface SignUpProps {
  event: { sign_up?: SignUpSummary; time_zone: string };
}

function formLink({ url }: SignUpSummary): string {
  const address = new URL(url, location.href);
  if (isLoopback(url)) address.hostname = location.hostname;
  return address.href;
}

export function SignUpBox({ event: { sign_up, time_zone }, name }: SignUpProps & { name?: string }) {
  const now = useNow();
  if (!sign_up || sign_up.over) return null;
  const { phase, title, facts } = describeSignUp(sign_up, time_zone, now);
  const button = takesSignUps(phase) && (
    <Button kind="primary" href={formLink(sign_up)}>
      {t(phase === "queue" ? "queue" : "open")}
    </Button>
  );
  return (
    <Notice tone={phase === "open" ? "good" : "neutral"} title={name ?? title} actions={button}>
      {[name && title, facts].filter(Boolean).join(" · ")}
    </Notice>
  );
}

/** A meet's players sign up for the meet itself, and may for a final. */
export const contestsWithSignUp = (federation: FederationDocument | undefined, meetId: string) =>
  Object.values(federation?.events ?? {}).filter(
    ({ event_id, meet_id, sign_up }) =>
      [event_id, meet_id].includes(meetId) && sign_up && phaseOf(sign_up, Date.now()) !== "closed",
  );

interface MeetSignUpsProps {
  federationId: string;
  meetId: string;
  shows: (eventId: string) => boolean;
}

export function MeetSignUps({ federationId, meetId, shows }: MeetSignUpsProps) {
  const { data } = useView<FederationDocument>(`/federations/${federationId}`);
  return (
    <>
      {contestsWithSignUp(data, meetId)
        .filter((event) => shows(event.event_id))
        .map((event) => (
          <SignUpBox key={event.event_id} event={event} name={event.name} />
        ))}
    </>
  );
}

export function SignUpBadge({ event: { sign_up, time_zone } }: SignUpProps) {
  const now = useNow(10_000);
  if (!sign_up || sign_up.over) return null;
  const { phase, title, facts } = describeSignUp(sign_up, time_zone, now);
  return (
    <>
      <Badge tone={phase === "open" ? "good" : "neutral"}>{title}</Badge>
      <small class="muted">{facts}</small>
    </>
  );
}
