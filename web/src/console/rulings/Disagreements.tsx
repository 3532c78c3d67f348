import { useState } from "preact/hooks";
import { call } from "../../api";
import { listDisagreements } from "../../api/generated/scoring";
import type { Disagreement } from "../../api/generated/scoring_views";
import { Button, Panel, PlayerName, ProblemNotice, useLoad, words } from "../../ui";
import { useFollowingResults } from "../parts/following";
import { isInPlay, type SessionProps } from "../parts/sessions";
import { placeOf } from "../wording/terms";
import { type Kind, rulingName } from "./kinds";
import { RulingDialog, type RulingDraft } from "./RulingDialog";

const t = words({
  title: ["A correction disagrees with the three-stack record", "更正后的成绩与三倍筹码出局记录不符"],
  recordedIn: ["Recorded as still in.", "记录：未出局。"],
  recordedOut: ["Recorded as out on deal {deal}.", "记录：第 {deal} 副出局。"],
  ruleIn: ["By the scores as they are now, the player would still be in.", "按现在的成绩不应出局。"],
  ruleOut: [
    "By the scores as they are now, the player would be out after deal {deal}.",
    "按现在的成绩应在第 {deal} 副后出局。",
  ],
});

const REFRESH_MS = 4000;

export function Disagreements(props: SessionProps) {
  const { session, rules, phase } = props.session;
  const applies = !!rules?.three_stack;
  const load = useLoad(
    async () =>
      applies ? (await call(listDisagreements, { event_id: props.event.event_id, session })).disagreements : [],
    [session],
    isInPlay(props.session) ? 0 : REFRESH_MS,
  );
  useFollowingResults(props.event, props.session, load);
  const [draft, rule] = useState<RulingDraft>();
  const remedies = ({ recorded }: Disagreement): Kind[] =>
    phase === "closed" ? ["let_stand"] : ["let_stand", recorded ? "reinstate" : "put_out"];
  return (
    <>
      <ProblemNotice error={load.error} />
      {!!load.data?.length && (
        <Panel title={t("title")}>
          <ul class="items">
            {load.data.map((one) => (
              <li key={one.player_id} class="flag tone-warning">
                <div class="grow">
                  <strong>
                    <PlayerName name={one.name} wrap />
                  </strong>{" "}
                  ({placeOf(one)})
                  <span class="line">
                    {one.recorded ? t("recordedOut", { deal: one.recorded.decided_on_deal }) : t("recordedIn")}{" "}
                    {one.by_rule ? t("ruleOut", { deal: one.by_rule }) : t("ruleIn")}
                  </span>
                </div>
                {remedies(one).map((kind) => (
                  <Button key={kind} onClick={() => rule({ kind, player_id: one.player_id })}>
                    {rulingName(kind)}
                  </Button>
                ))}
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {draft && <RulingDialog {...props} reload={load.reload} draft={draft} onClose={() => rule(undefined)} />}
    </>
  );
}
