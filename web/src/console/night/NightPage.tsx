import { call, useLive } from "../../api";
import { getNight } from "../../api/generated/club_night";
import { getDoor } from "../../api/generated/players";
import { classes, Loaded, ProblemNotice, useLoad } from "../../ui";
import { OtherScreens } from "../event/FilesPage";
import type { EventProps } from "../event/tabs";
import { FloorAlerts } from "../floor/FloorAlerts";
import { useReloading } from "../parts/following";
import { usesDecks } from "../parts/kinds";
import { LoopbackWarning, PlainHttpConsent } from "../parts/network";
import { hasOpened } from "../parts/sessions";
import { Announcements } from "../players/Announcements";
import { Printouts } from "../print/PrintPage";
import { DealsCheck, SessionInPlay, useNextStep } from "../running/RunPage";
import { Places } from "../standings/Places";
import { Standings } from "../standings/StandingsPage";
import { DoorPanel } from "./Door";
import { NightStep } from "./NightStep";
import { People } from "./People";
import { DoorAlert, Waiting } from "./Waiting";
import "./night.css";

const REFRESH_MS = 3000;

/** All that the director of a club night needs, from the QR code to the podium. */
export function NightPage(props: EventProps) {
  const { event_id, version } = props.event;
  const step = useNextStep(props.event);
  const nightLoad = useLoad(() => call(getNight, { event_id }), [], REFRESH_MS);
  useReloading([version, step.data?.step].join(), nightLoad);
  const doorLoad = useLive(getDoor, { event_id });
  const reload = () => {
    step.reload();
    nightLoad.reload();
    props.reload();
  };
  const [next, night, door] = [step.data, nightLoad.data?.night, doorLoad.data?.door];
  return (
    <Loaded load={{ data: next && night && { next, night }, error: step.error ?? nightLoad.error, reload }}>
      {({ next, night }) => {
        const event = next.event ?? props.event;
        const shared = { event, reload };
        const guests = night.over ? [] : (door?.waiting ?? []);
        const latest = event.sessions.filter(hasOpened).at(-1);
        return (
          <>
            {!latest && <LoopbackWarning />}
            <PlainHttpConsent {...shared} />
            <NightStep {...shared} next={next} night={night} guests={guests.length} />
            <DealsCheck {...shared} next={next} />
            {latest && <Waiting {...shared} guests={guests} />}
            <SessionInPlay {...shared} next={next} />
            {night.over ? (
              <Places event={event} />
            ) : (
              <div class={classes("night", latest && "night-begun")}>
                <div class="stack">
                  {latest && <Standings key={latest.session} {...shared} session={latest} />}
                  {door ? <DoorPanel event={event} door={door} /> : <ProblemNotice error={doorLoad.error} />}
                </div>
                <div class="stack">
                  {!latest && <Waiting {...shared} guests={guests} />}
                  <People {...shared} night={night} />
                  <Announcements {...shared} />
                </div>
              </div>
            )}
            {usesDecks(event) && <Printouts {...shared} />}
            {(usesDecks(event) || night.over) && <OtherScreens {...shared} />}
          </>
        );
      }}
    </Loaded>
  );
}

export function NightAlerts(props: EventProps) {
  return (
    <>
      <FloorAlerts {...props} />
      <DoorAlert {...props} />
    </>
  );
}
