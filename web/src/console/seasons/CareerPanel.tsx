import { call } from "../../api";
import { getCareer } from "../../api/generated/seasons";
import { FormPanel, SeasonStandings } from "../../seasons/Career";
import { seasonWord } from "../../seasons/wording";
import { Button, Loaded, useLoad, words } from "../../ui";
import type { MemberProps } from "../extensions";
import { eventLink, publicLink } from "../parts/addresses";

const t = words({ public: ["Public career page", "公开的生涯页面"] });

/** Nothing until the member has a result. Staff also see what the public may not. */
export function CareerPanel({ federationId, member }: MemberProps) {
  const { member_id, hidden } = member;
  const loaded = useLoad(() => call(getCareer, { federation_id: federationId, member_id }), [member]);
  return (
    <Loaded load={loaded}>
      {({ career }) =>
        !!career?.results.length && (
          <section class="stack">
            <div class="row">
              <h2 class="grow">{seasonWord("career")}</h2>
              {!hidden && career.results.some(({ event }) => !event?.withheld) && (
                <Button href={publicLink(`/federations/${federationId}/members/${member_id}`)} newTab>
                  {t("public")}
                </Button>
              )}
            </div>
            <SeasonStandings
              career={career}
              seasonLink={(season) => `#/seasons/${season}`}
              resultLink={(event) => eventLink(event.event_id)}
            />
            <FormPanel career={career} />
          </section>
        )
      }
    </Loaded>
  );
}
