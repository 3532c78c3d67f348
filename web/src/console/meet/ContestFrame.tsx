import type { ComponentChildren } from "preact";
import { call, follow } from "../../api";
import type { ContestView } from "../../api/generated/contest_views";
import type { Event } from "../../api/generated/events";
import { getMeet, type Meet } from "../../api/generated/meets";
import { type Live, useContest } from "../../meet/contestLink";
import { PhaseBadge } from "../../meet/Disciplines";
import { Finalists, Places } from "../../meet/Places";
import { contestTitle } from "../../meet/wording";
import { Loading, ProblemNotice, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventLink } from "../parts/addresses";
import { Heading } from "../parts/Frame";
import { useFollowing } from "../parts/following";
import { useNumbered } from "./memberNumbers";
import { NextStep } from "./NextStep";
import { Withdrawal } from "./Withdrawal";

const t = words({ back: ["← The whole meet", "← 返回运动会总览"] });

const REFRESH_MS = 10_000;

export function useMeet(event: Event) {
  const { event_id } = event;
  const load = useLoad(async () => (await call(getMeet, { event_id })).meet, [event_id], REFRESH_MS);
  return useFollowing(event, load);
}

export function MeetLink({ event }: EventProps) {
  if (!event.meet_id) return null;
  return (
    <p class="no-print">
      <a href={eventLink(event.meet_id)}>{t("back")}</a>
    </p>
  );
}

/** Draws its children with the contest as it stands, and again with every change. */
export function Followed({ event, children }: { event: Event; children: (live: Live) => ComponentChildren }) {
  const { link, state } = useContest({ call, follow }, event.event_id);
  const { trouble } = state;
  const { view } = state.copy;
  return (
    <>
      <ProblemNotice error={trouble} />
      {view ? children({ view, link }) : !trouble && <Loading />}
    </>
  );
}

function NumberedPlaces({ event, view }: { event: Event; view: ContestView }) {
  return <Places view={useNumbered(event)(view)} />;
}

export type FrameProps = EventProps & Live & { meet: Meet };

/** A contest's first page: its one next step, then what its format adds. */
export function ContestFrame({ children, ...props }: EventProps & { children: (live: Live) => ComponentChildren }) {
  const { event } = props;
  const { data: meet, error, reload: reloadMeet } = useMeet(event);
  const reload = () => {
    props.reload();
    reloadMeet();
  };
  const pair = meet?.contests.filter((one) => one.settings?.discipline === event.contest?.discipline) ?? [];
  const isLadderOpen = pair.length > 1 && pair.every((one) => !one.can_take_finalists && one.phase !== "finished");
  return (
    <>
      <MeetLink {...props} />
      <Followed event={event}>
        {(live) => {
          const { view } = live;
          const isFinal = !event.contest?.qualifier;
          const hasStarted = view.setup?.phase === "live" || view.setup?.phase === "finished";
          return (
            <>
              <Heading title={contestTitle(event.contest)}>
                <PhaseBadge phase={view.setup?.phase} />
                {isFinal && <Withdrawal {...{ event, reload, isLadderOpen }} {...live} />}
              </Heading>
              {meet ? <NextStep {...{ event, reload, meet }} {...live} /> : <ProblemNotice error={error} />}
              {isFinal && view.decided && <NumberedPlaces event={event} view={view} />}
              {isFinal && !hasStarted && <Finalists view={view} />}
              {(!isFinal || hasStarted || view.setup?.phase === "drawn") && children(live)}
            </>
          );
        }}
      </Followed>
    </>
  );
}
