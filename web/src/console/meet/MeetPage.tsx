import type { MeetContest } from "../../api/generated/meets";
import { Disciplines } from "../../meet/Disciplines";
import { MedalTable } from "../../meet/Medals";
import { Timetable } from "../../meet/Timetable";
import { Button, Loaded, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventLink, publicLink } from "../parts/addresses";
import { Heading } from "../parts/Frame";
import { useMeet } from "./ContestFrame";
import { MeetStep } from "./MeetStep";
import { stepName } from "./NextStep";

const t = words({
  publicPage: ["Public page", "公开页面"],
  next: ["Next: {step}", "下一步：{step}"],
  changed: ["The finalists have changed", "晋级名单有变"],
});

function remark({ next_step, phase, finalists_changed }: MeetContest) {
  const step = phase !== "live" && stepName(next_step);
  return <small class="meet-remark">{finalists_changed ? t("changed") : step && t("next", { step })}</small>;
}

export function MeetPage({ event, reload }: EventProps) {
  const load = useMeet(event);
  return (
    <>
      <Heading title={event.details?.name ?? ""}>
        {!event.publication?.private && (
          <Button href={publicLink(`/events/${event.event_id}`)} newTab>
            {t("publicPage")}
          </Button>
        )}
      </Heading>
      <Loaded load={load}>
        {(meet) =>
          meet && (
            <>
              <MeetStep event={event} meet={meet} reload={() => [reload(), load.reload()]} />
              <Disciplines meet={meet} linkTo={eventLink} remark={remark} />
              <div class="meet-columns">
                <Timetable meet={meet} />
                <MedalTable meet={meet} />
              </div>
            </>
          )
        }
      </Loaded>
    </>
  );
}
