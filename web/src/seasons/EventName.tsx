import type { CareerEvent } from "../api/generated/seasons";
import { Badge, PlayerName } from "../ui";
import { seasonWord } from "./wording";

export function EventName({ event, href }: { event: CareerEvent; href?: string }) {
  const name = <PlayerName name={event.name} wrap />;
  return (
    <>
      {href ? <a href={href}>{name}</a> : name}{" "}
      {event.rehearsal && <Badge tone="warning">{seasonWord("rehearsal")}</Badge>}
    </>
  );
}
