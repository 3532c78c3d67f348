import { call } from "../../api";
import { type AskedSubstitution, answerSubstitution, getCaptains } from "../../api/generated/captains";
import type { Event } from "../../api/generated/events";
import { substitutionText } from "../../teams/substitutions";
import { ActionButton, Notice, useLoad, words } from "../../ui";
import { useFollowing } from "../parts/following";
import { isTeamCup } from "../parts/kinds";

const t = words({
  asks: ["{team} asks for a substitution", "{team} 申请换人"],
  later: ["For the next session: approve it once this one has closed.", "从下一场生效：请在本场结束后批准。"],
  approve: ["Approve", "批准"],
  decline: ["Decline", "不批准"],
});

export const useCaptains = (event: Event) =>
  useFollowing(
    event,
    useLoad(async () => (await call(getCaptains, { event_id: event.event_id })).captains, []),
  );

interface AnswerProps {
  event: Event;
  request: AskedSubstitution;
  approved: boolean;
  onDone: () => void;
}

export function AnswerButton({ event: { event_id }, request: { number }, approved, onDone }: AnswerProps) {
  const answer = () => call(answerSubstitution, { event_id, number, approved }).finally(onDone);
  return (
    <ActionButton kind={approved ? "primary" : "plain"} onClick={answer}>
      {t(approved ? "approve" : "decline")}
    </ActionButton>
  );
}

function Waiting({ event }: { event: Event }) {
  const { data, reload } = useCaptains(event);
  const waiting = data?.requests.filter((request) => request.status === "waiting") ?? [];
  if (!waiting.length) return null;
  return (
    <div class="no-print stack">
      {waiting.map((request) => (
        <Notice
          key={request.number}
          tone={request.waits_for_close ? "info" : "warning"}
          title={t("asks", { team: request.team })}
          actions={
            <>
              {!request.waits_for_close && <AnswerButton {...{ event, request }} approved onDone={reload} />}
              <AnswerButton {...{ event, request }} approved={false} onDone={reload} />
            </>
          }
        >
          <p>{substitutionText(request)}</p>
          {request.waits_for_close && <small>{t("later")}</small>}
        </Notice>
      ))}
    </div>
  );
}

/** Above every page of a team cup, as they come. */
export const WaitingRequests = ({ event }: { event: Event }) => (isTeamCup(event) ? <Waiting event={event} /> : null);
