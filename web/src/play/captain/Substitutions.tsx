import { useState } from "preact/hooks";
import { askForSubstitution, type TeamPlayer, takeBackSubstitution } from "../../api/generated/captains";
import { SubstitutionBadge, substitutionText } from "../../teams/substitutions";
import { ActionButton, CheckField, Form, SelectField, words } from "../../ui";
import type { TeamProps } from "./CaptainPage";

const t = words({
  ask: ["Ask for a substitution", "申请换人"],
  noReserves: ["Your team has no reserve. The director can add one.", "你的队伍没有替补，可以请裁判长添加。"],
  leaving: ["Who goes out", "换下"],
  incoming: ["Who comes in", "换上"],
  choose: ["Choose…", "请选择…"],
  illness: ["The player is ill", "该选手身体不适"],
  illnessHint: [
    "Only then can a reserve come in between two deals. Otherwise the change is for the next session.",
    "只有因病才能在两副牌之间换人，否则从下一场开始生效。",
  ],
  send: ["Ask the director", "提交给裁判长"],
  requests: ["Your requests", "你的申请"],
  later: ["The director answers once this session has closed.", "本场结束后由裁判长处理。"],
  takeBack: ["Take back", "撤回"],
});

const BLANK = { player_id: "", reserve_id: "", illness: false };

export function AskForm({ page, send }: TeamProps) {
  const [asked, setAsked] = useState(BLANK);
  const playing = page.players.filter((player) => player.plays);
  const reserves = page.players.filter((player) => !player.plays && !player.withdrawn);
  const choice = (label: string, name: "player_id" | "reserve_id", players: TeamPlayer[]) => (
    <SelectField
      label={label}
      required
      value={players.some((player) => player.player_id === asked[name]) ? asked[name] : ""}
      onChange={(value) => setAsked({ ...asked, [name]: value })}
      options={[["", t("choose")], ...players.map((player) => [player.player_id, player.name] as const)]}
    />
  );
  const submit = async () => {
    await send(askForSubstitution, asked);
    setAsked(BLANK);
    scrollTo(0, 0);
  };
  return (
    <section class="box stack">
      <h2>{t("ask")}</h2>
      {reserves.length ? (
        <Form submitLabel={t("send")} onSubmit={submit}>
          {choice(t("leaving"), "player_id", playing)}
          {choice(t("incoming"), "reserve_id", reserves)}
          <CheckField
            label={t("illness")}
            hint={t("illnessHint")}
            value={asked.illness}
            onChange={(illness) => setAsked({ ...asked, illness })}
          />
        </Form>
      ) : (
        <p class="muted">{t("noReserves")}</p>
      )}
    </section>
  );
}

export function Requests({ page, send }: TeamProps) {
  if (!page.requests.length) return null;
  return (
    <section class="box stack" aria-live="polite">
      <h2>{t("requests")}</h2>
      {[...page.requests].reverse().map((request) => (
        <div key={request.number} class="row list-line">
          <span class="grow">{substitutionText(request)}</span>
          <SubstitutionBadge request={request} />
          {request.status === "waiting" && (
            <>
              {request.waits_for_close && <small class="grow">{t("later")}</small>}
              <ActionButton onClick={() => send(takeBackSubstitution, { number: request.number })}>
                {t("takeBack")}
              </ActionButton>
            </>
          )}
        </div>
      ))}
    </section>
  );
}
