import { call } from "../../api";
import { getCommitments } from "../../api/generated/deals";
import type { Event } from "../../api/generated/events";
import { getNextStep } from "../../api/generated/running";
import { MissingDeals } from "../../deals/MissingDeals";
import { Loaded, Panel, useLoad, words } from "../../ui";
import { WaitingRequests } from "../captains/Requests";
import { OtherScreens } from "../event/FilesPage";
import type { EventProps } from "../event/tabs";
import { Floor } from "../floor/Floor";
import { DemonstrationGuide } from "../hosting/Demonstration";
import { useFloor, useReloading } from "../parts/following";
import { usesPhones } from "../parts/kinds";
import { LoopbackWarning, PlainHttpConsent } from "../parts/network";
import { isInPlay, sessionInPlay } from "../parts/sessions";
import { Disagreements } from "../rulings/Disagreements";
import { Places } from "../standings/Places";
import { Ladder } from "./Ladder";
import { NextStep, type StepProps } from "./NextStep";
import { Protests } from "./Protests";

const t = words({ sessions: ["Sessions", "场次"] });

const REFRESH_MS = 2000;
// While the tables play, whatever changes the next step is pushed.
const IN_PLAY_REFRESH_MS = 15_000;
const DEALS_REFRESH_MS = 10_000;

/** Before play, whether this server has the deals. */
export function DealsCheck({ event: { event_id }, next: { step } }: StepProps) {
  const isDue = step === "draw" || step === "open";
  const { data, reload } = useLoad(async () => isDue && call(getCommitments, { event_id }), [isDue], DEALS_REFRESH_MS);
  return data ? <MissingDeals eventId={event_id} deals={data} mayRemake reload={reload} /> : null;
}

export function useNextStep(event: Event) {
  const inPlay = sessionInPlay(event);
  const floor = useFloor(event, inPlay).data;
  const everyMs =
    inPlay?.phase === "open" && floor && floor.released_through < floor.deals ? IN_PLAY_REFRESH_MS : REFRESH_MS;
  const load = useLoad(() => call(getNextStep, { event_id: event.event_id }), [], everyMs);
  return useReloading([event.version, floor?.results_version].join(), load);
}

/** All that a director watches while the step's session is in play. */
export function SessionInPlay({ event, next, reload }: StepProps) {
  const session = event.sessions[next.session - 1];
  if (!session || !isInPlay(session)) return null;
  return (
    <>
      {next.protests.length > 0 && <Protests event={event} protests={next.protests} reload={reload} />}
      <Disagreements event={event} session={session} reload={reload} />
      <Floor key={session.session} event={event} session={session} reload={reload} />
    </>
  );
}

/** The one thing to do next, and the floor. */
export function RunPage(props: EventProps) {
  const load = useNextStep(props.event);
  const reload = () => {
    load.reload();
    props.reload();
  };
  return (
    <Loaded load={load}>
      {(next) => {
        const event = next.event ?? props.event;
        return (
          <>
            <DemonstrationGuide event={event} reload={reload} />
            {event.status === "preparing" && usesPhones(event) && <LoopbackWarning />}
            <PlainHttpConsent event={event} reload={reload} />
            <WaitingRequests event={event} />
            <NextStep event={event} next={next} reload={reload} />
            <DealsCheck event={event} next={next} reload={reload} />
            <SessionInPlay event={event} next={next} reload={reload} />
            {next.step === "finished" && <Places event={event} />}
            {event.sessions.length > 0 && (
              <Panel title={t("sessions")}>
                <Ladder sessions={event.sessions} timeZone={event.details?.time_zone} withPhase />
              </Panel>
            )}
            <OtherScreens event={event} reload={reload} />
          </>
        );
      }}
    </Loaded>
  );
}
