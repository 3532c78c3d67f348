import { call, Refusal } from "../../api";
import type { Event } from "../../api/generated/events";
import { drawThoseWhoCame, type SignUpStanding } from "../../api/generated/sign_ups";
import { Form, Loaded, Notice, navigate, type Tone, useLoad, words } from "../../ui";
import { eventPath } from "../parts/addresses";
import { callWithConsent } from "../parts/consent";
import { DialogButton } from "../parts/forms";
import { ClubsApart } from "../running/ClubsApart";

const t = words({
  draw: ["Draw those who came", "为到场者抽签"],
  close: ["Close check-in", "结束签到"],
  players: ["{count} will play.", "将有 {count} 人参赛。"],
  noShows: ["{count} will be marked as {count|a no-show|no-shows}", "{count} 人将被记为未到场"],
  promoted: ["{count} who waited {count|gets a place|get places}", "{count} 名候补将获得名额"],
  short: ["These teams would play short. Is a name misspelt?", "以下队伍人数不足，请检查队名是否有误。"],
  late: [
    "Until play starts, a no-show who turns up can be given a place at this desk.",
    "开赛前，迟到者仍可在签到处获得名额。",
  ],
  drawNow: ["Draw {count} {count|player|players}", "为 {count} 人抽签"],
});

const NAMES_SHOWN = 60;

function Names({ title, tone, people }: { title: "noShows" | "promoted"; tone: Tone; people: SignUpStanding[] }) {
  if (!people.length) return null;
  const names = people.slice(0, NAMES_SHOWN).map((one) => one.name);
  return (
    <Notice tone={tone} title={t(title, { count: people.length })}>
      {[...names, ...(people.length > NAMES_SHOWN ? ["…"] : [])].join(" · ")}
    </Notice>
  );
}

function DrawForm({ event: { event_id, contest } }: { event: Event }) {
  const preview = useLoad(() => call(drawThoseWhoCame, { event_id, preview: true }), []);
  const draw = async (based_on: string, choice: object) => {
    await callWithConsent(drawThoseWhoCame, { event_id, based_on, ...choice }).catch((error) => {
      if (error instanceof Refusal && error.code === "check_in_changed") preview.reload();
      throw error;
    });
    navigate(eventPath(event_id));
  };
  return (
    <Loaded load={preview}>
      {({ no_shows, promoted, players, based_on, clubs_apart, short_teams }) => (
        <ClubsApart offered={clubs_apart}>
          {(choice, field) => (
            <Form
              onSubmit={() => draw(based_on, choice)}
              submitLabel={contest ? t("close") : t("drawNow", { count: players })}
            >
              <p>{t("players", { count: players })}</p>
              <Names title="noShows" tone="warning" people={no_shows} />
              <Names title="promoted" tone="good" people={promoted} />
              {Object.keys(short_teams).length > 0 && (
                <Notice tone="warning" title={t("short")}>
                  {Object.entries(short_teams)
                    .map(([team, count]) => `${team} (${count})`)
                    .join(" · ")}
                </Notice>
              )}
              {no_shows.length > 0 && <p class="muted">{t("late")}</p>}
              {field}
            </Form>
          )}
        </ClubsApart>
      )}
    </Loaded>
  );
}

export function DrawThoseWhoCame({ event, disabled }: { event: Event; disabled: boolean }) {
  return (
    <DialogButton kind="primary" label={t(event.contest ? "close" : "draw")} disabled={disabled}>
      {() => <DrawForm event={event} />}
    </DialogButton>
  );
}
