import type { EventSummary } from "../../api/generated/events";
import type { Member } from "../../api/generated/members";
import { Badge, dateAndTime, PlayerName } from "../../ui";
import { venueTime } from "../parts/zonedTime";
import { memberTerm } from "./wording";

export const memberPath = (member: Member) => `/members/${member.member_id}`;

export const nameAndNumber = ({ name, number }: Member) => `${name} (${number})`;

export const eventDate = (event: EventSummary) =>
  event.starts_at_ms ? venueTime(event.starts_at_ms, event.time_zone) : dateAndTime(event.created_at_ms);

/** Only administrators can follow a link to the member's page. */
export function MemberName({ member, linked }: { member: Member; linked?: boolean }) {
  const name = <PlayerName name={member.name} wrap />;
  return (
    <>
      <strong>{linked ? <a href={`#${memberPath(member)}`}>{name}</a> : name}</strong>{" "}
      {member.hidden && <Badge tone="info">{memberTerm("hidden")}</Badge>}
    </>
  );
}

/** A member with all that tells namesakes apart. */
export function MemberLine({ member, linked }: { member: Member; linked?: boolean }) {
  const { number, club, categories, events } = member;
  return (
    <div class="prose-cell grow">
      <MemberName member={member} linked={linked} />
      <small class="line">
        {[number, club, ...categories, memberTerm("eventCount", { count: events })].filter(Boolean).join(" · ")}
      </small>
    </div>
  );
}
