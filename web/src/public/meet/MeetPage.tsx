import { Disciplines } from "../../meet/Disciplines";
import { MedalTable } from "../../meet/Medals";
import { Timetable } from "../../meet/Timetable";
import { joined } from "../../meet/wording";
import type { MeetDocument } from "../documents";
import { EventPage } from "../EventPage";
import { eventLink } from "../links";
import { MeetSignUps } from "../SignUpBox";

/** The same page under the meet's id and under those of its contests. */
export function MeetPage({ event }: { event: string }) {
  return (
    <EventPage<MeetDocument> event={event} path={`${eventLink(event)}/meet`} tab="meet">
      {({ meet, event: head }) => (
        <>
          <div class="banner">
            <h1>{meet.event?.details?.name}</h1>
            <p>{joined(head.federation_name, meet.event?.details?.venue)}</p>
          </div>
          {meet.event && meet.event.status !== "finished" && (
            <MeetSignUps federationId={head.federation_id} meetId={meet.event.event_id} shows={(id) => id !== event} />
          )}
          <Disciplines meet={meet} linkTo={eventLink} />
          <div class="meet-columns">
            <MedalTable meet={meet} />
            <Timetable meet={meet} />
          </div>
        </>
      )}
    </EventPage>
  );
}
