import type { Conditions, Event } from "../../api/generated/events";
import { Rules } from "../../meet/Rules";
import { joined } from "../../meet/wording";
import { words } from "../../ui";
import { venueTime } from "../parts/zonedTime";
import { Sheet } from "../print/Sheet";

const t = words({
  title: ["Conditions of contest", "竞赛规程"],
  draft: ["Draft, not approved", "草案，尚未批准"],
  approved: ["Edition {edition}, approved by {by}, {when}", "第 {edition} 版，由 {by} 于 {when} 批准"],
});

export function ContestConditionsSheet({ event, conditions }: { event: Event; conditions: Conditions }) {
  const { details, contest, approved, approved_by: by, edition } = conditions;
  const when = approved && venueTime(approved.at_ms, details?.time_zone);
  return (
    <Sheet event={event} title={t("title")}>
      <p>
        {joined(event.federation_name, details?.venue, details?.time_zone)}
        <strong class="line">{when ? t("approved", { edition, by, when }) : t("draft")}</strong>
      </p>
      {contest && <Rules settings={contest} />}
      <p class="notes">{details?.notes}</p>
    </Sheet>
  );
}
