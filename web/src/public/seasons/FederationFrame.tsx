import type { ComponentChildren, ComponentProps } from "preact";
import type { Federation } from "../../api/generated/accounts";
import type { CareerEvent } from "../../api/generated/seasons";
import { seasonWord } from "../../seasons/wording";
import { PlayerName, Shell } from "../../ui";
import { Status, Waiting } from "../EventPage";
import { eventLink, federationLink, playerLink } from "../links";
import type { Connection } from "../live/follow";

/** A meet's finals have no players' pages. */
export const resultLink = (event: CareerEvent, player: string) =>
  event.format === "duplicate" ? playerLink(event.event_id, player) : eventLink(event.event_id);

interface FrameProps extends Pick<ComponentProps<typeof Shell>, "tabs"> {
  data?: { federation: Federation };
  connection: Connection;
  title?: string;
  children: ComponentChildren;
}

/** Around a page that belongs to a federation and to no event. */
export function FederationFrame({ data, connection, title = seasonWord("seasons"), tabs, children }: FrameProps) {
  const context = data && <a href={federationLink(data.federation.federation_id)}>{data.federation.name}</a>;
  return (
    <Shell title={title} home="/" context={context} tabs={data && tabs} actions={<Status connection={connection} />}>
      {data ? (
        <h1>
          <PlayerName name={title} wrap />
        </h1>
      ) : (
        <Waiting connection={connection} />
      )}
      {children}
    </Shell>
  );
}
