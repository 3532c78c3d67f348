import { call } from "../../api";
import { createEvent } from "../../api/generated/events";
import { CheckField, Form, navigate, Panel, words } from "../../ui";
import { eventPath } from "../parts/addresses";
import { Frame, useAccount } from "../parts/Frame";
import { useFields, useRequestId } from "../parts/forms";
import { ownTimeZone } from "../parts/zonedTime";
import { DetailFields } from "../setup/DetailFields";
import { nameOf, term } from "../wording/terms";

const t = words({
  title: ["New event", "新建赛事"],
  preset: ["Start from", "选择赛制"],
  championship: [
    "Nine-seat sessions with cuts, then quarter-final, semi-final and a heads-up final. Up to 5,000 players.",
    "九人桌逐场淘汰，再经四分之一决赛、半决赛到单挑决赛。最多 5,000 人。",
  ],
  club: ["Two sessions for everyone, with no cut. For 6 to 36 players.", "所有人打两场，不淘汰。适合 6 至 36 人。"],
  team_cup: [
    "Teams of six hold every seat once, and score match points on each deal.",
    "每队六人各坐一个座位号，每副牌计比赛分。",
  ],
  later: ["Every number can be changed in the next steps.", "所有数值都可以在后面的步骤中修改。"],
  rehearsalHint: ["For training. Its pages say that it does not count.", "用于培训。各页面会注明这不是正式比赛。"],
  private: ["Keep it off the public site for now", "暂不在公开网站上显示"],
  submit: ["Create and continue", "创建并继续"],
});

const PRESETS = ["championship", "club", "team_cup"] as const;

export function NewEventPage() {
  const { federation_id } = useAccount();
  const request_id = useRequestId();
  const [details, detail] = useFields({ name: "", venue: "", time_zone: ownTimeZone() });
  const [{ preset, rehearsal, isPrivate }, field] = useFields({
    preset: "championship",
    rehearsal: false,
    isPrivate: false,
  });
  const submit = async () => {
    const publication = { private: isPrivate };
    const { event } = await call(createEvent, { federation_id, request_id, details, preset, rehearsal, publication });
    if (event) navigate(eventPath(event.event_id, "setup/entries"), { replace: true });
  };
  return (
    <Frame title={t("title")}>
      <Panel>
        <Form onSubmit={submit} submitLabel={t("submit")}>
          <fieldset class="stack">
            <legend>{t("preset")}</legend>
            <div class="thirds">
              {PRESETS.map((name) => (
                <label key={name} class="check choice">
                  <input
                    type="radio"
                    name="preset"
                    checked={name === preset}
                    onChange={() => field("preset").onChange(name)}
                  />
                  <span>
                    <strong>{nameOf(name)}</strong>
                    <small>{t(name)}</small>
                  </span>
                </label>
              ))}
            </div>
            <small>{t("later")}</small>
          </fieldset>
          <DetailFields field={detail} />
          <CheckField label={t("private")} {...field("isPrivate")} />
          <CheckField label={term("rehearsal")} hint={t("rehearsalHint")} {...field("rehearsal")} />
        </Form>
      </Panel>
    </Frame>
  );
}
