import { useState } from "preact/hooks";
import { call } from "../../api";
import { type Entry, reinstateTeam, withdrawTeam } from "../../api/generated/entries";
import { previewRuling } from "../../api/generated/rulings";
import { Form, Notice, SelectField, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { callWithConsent } from "../parts/consent";
import { DialogButton, ReasonField, useFields } from "../parts/forms";
import { sessionInPlay } from "../parts/sessions";
import { Effect } from "../rulings/Effect";
import { term } from "../wording/terms";

const t = words({
  withdraw: ["Withdraw a team", "整队退赛"],
  confirm: ["Withdraw the team", "确认整队退赛"],
  choose: ["Choose…", "请选择…"],
  withdrawal: [
    "All its players and reserves leave. The team keeps its results and is placed below every team that plays on. In play, its seats are empty from the next deal; later sessions have one table fewer. A place won in a cut goes to the next team.",
    "该队全部选手和替补退赛。队伍保留已有成绩，名次列在所有继续比赛的队伍之后。比赛中退赛，其座位从下一副起空置；之后的场次减少一桌。已获得的晋级名额由下一支队伍递补。",
  ],
  replaced: ["{team} takes the free place.", "{team} 递补了空出的名额。"],
  done: ["Done", "完成"],
  reinstate: ["Reinstate a team", "恢复队伍"],
  takeBack: ["Take the withdrawal back", "撤销退赛"],
  reinstatement: [
    "Those who left with the team are back from the next deal, unless its place has gone since.",
    "只要名额还在，随队退赛的选手从下一副起恢复比赛。",
  ],
});

interface TeamProps extends EventProps {
  teams: string[];
}

export function TeamButtons({
  event,
  reload,
  entries,
  withdrawn,
}: EventProps & { entries: Entry[]; withdrawn: string[] }) {
  if (event.settings?.kind !== "team_cup" || event.status === "finished") return null;
  const present = entries.filter(({ status }) => status === "playing" || status === "reserve");
  const playing = [...new Set(present.map(({ team }) => team))];
  const button = (label: string, TeamForm: typeof WithdrawTeam, teams: string[]) =>
    teams.length > 0 && (
      <DialogButton label={label} wide>
        {(close) => (
          <TeamForm
            event={event}
            teams={teams}
            reload={() => {
              close();
              reload();
            }}
          />
        )}
      </DialogButton>
    );
  return (
    <>
      {button(t("withdraw"), WithdrawTeam, playing)}
      {button(t("reinstate"), ReinstateTeam, withdrawn)}
    </>
  );
}

/** The team, the reason, and what the step would do. */
function useTeamFields({ event, teams }: TeamProps, kind: "withdraw_team" | "reinstate_team") {
  const { event_id } = event;
  const [values, field] = useFields({ team: teams.length === 1 ? (teams[0] ?? "") : "", reason: "" });
  const { team } = values;
  const session = sessionInPlay(event)?.session;
  // Refused for a team that does not play in the session, whose leaving changes no rank.
  const preview = useLoad(
    async () =>
      session && team
        ? { team, ...(await call(previewRuling, { event_id, session, ruling: { kind, team } })) }
        : undefined,
    [session, team],
  );
  const fields = (
    <>
      <SelectField
        label={term("team")}
        options={[["", t("choose")], ...teams.map((one) => [one, one] as const)]}
        {...field("team")}
      />
      <ReasonField {...field("reason")} />
      {preview.data?.team === team && preview.data.effect && <Effect effect={preview.data.effect} />}
    </>
  );
  return [{ event_id, ...values }, fields] as const;
}

function WithdrawTeam(props: TeamProps) {
  const [request, fields] = useTeamFields(props, "withdraw_team");
  const [replacement, setReplacement] = useState("");
  if (replacement) {
    return (
      <Form onSubmit={async () => props.reload()} submitLabel={t("done")}>
        <Notice tone="good">{t("replaced", { team: replacement })}</Notice>
      </Form>
    );
  }
  const submit = async () => {
    const done = await callWithConsent(withdrawTeam, request);
    if (done.replacement) setReplacement(done.replacement);
    else props.reload();
  };
  return (
    <Form onSubmit={submit} submitLabel={t("confirm")} submitKind="danger" disabled={!request.team}>
      <p>{t("withdrawal")}</p>
      {fields}
    </Form>
  );
}

function ReinstateTeam(props: TeamProps) {
  const [request, fields] = useTeamFields(props, "reinstate_team");
  return (
    <Form
      onSubmit={() => callWithConsent(reinstateTeam, request).then(props.reload)}
      submitLabel={t("takeBack")}
      disabled={!request.team}
    >
      <p>{t("reinstatement")}</p>
      {fields}
    </Form>
  );
}
