import { useEffect } from "preact/hooks";
import type { CareerResult } from "../../api/generated/seasons";
import { FormPanel, SeasonStandings } from "../../seasons/Career";
import { EventName } from "../../seasons/EventName";
import { dayOf, placeText, seasonWord } from "../../seasons/wording";
import { type Column, DataTable, Panel, PlayerName, signed, words } from "../../ui";
import { moveTo } from "../address";
import type { CareerDocument } from "../documents";
import { careerLink, seasonLink } from "../links";
import { useView } from "../live/useView";
import { FederationFrame, resultLink } from "./FederationFrame";

const t = words({
  results: ["Results", "历次成绩"],
  deals: ["Deals", "副数"],
  formAfter: ["Form so far", "累计状态"],
});

export function CareerPage({ federation, member }: { federation: string; member: string }) {
  const { data, connection } = useView<CareerDocument>(careerLink(federation, member));
  const who = data?.career.member;
  useEffect(() => {
    if (who && who.member_id !== member) moveTo(careerLink(federation, who.member_id));
  }, [who?.member_id]);
  return (
    <FederationFrame data={data} connection={connection} title={who?.name}>
      {data && (
        <>
          <p class="muted">
            <PlayerName name={[who?.number, who?.club].filter(Boolean).join(" · ")} wrap />
          </p>
          <SeasonStandings
            career={data.career}
            seasonLink={(season) => seasonLink(federation, season)}
            resultLink={resultLink}
          />
          <FormPanel career={data.career} />
          <Panel title={t("results")}>
            <div class="career-results">
              <DataTable label={t("results")} rows={[...data.career.results].reverse()} columns={resultColumns()} />
            </div>
          </Panel>
        </>
      )}
    </FederationFrame>
  );
}

const resultColumns = (): Column<CareerResult>[] => [
  {
    title: seasonWord("event"),
    cell: ({ event, player_id }) =>
      event && (
        <div class="two-lines">
          <EventName event={event} href={resultLink(event, player_id)} />
          <small>{dayOf(event)}</small>
        </div>
      ),
  },
  { title: seasonWord("place"), cell: placeText },
  { title: t("deals"), numeric: true, cell: ({ deals }) => deals || "" },
  { title: t("formAfter"), numeric: true, cell: ({ form }) => form && signed(form.mean) },
];
