import type { HallScreen, Publication } from "../../api/generated/events";
import type { EventSettings } from "../../api/generated/settings";
import { CheckField, NumberField, Panel, SelectField, words } from "../../ui";
import { useDraft } from "./draft";
import { SettingField } from "./SettingField";
import { StepForm, type StepProps } from "./StepForm";
import { groupTitle, settingsOf, TABLE_SCREENS } from "./settings";

const labels = words({
  private: ["Private: not on the public site at all", "不公开：完全不在公开网站上显示"],
  hide_scoreboard: ["Hide the scoreboard and the deals’ results", "隐藏成绩和各副牌的结果"],
  broadcast_hole_cards: ["Show hole cards with each released deal", "每副牌公开时一并显示底牌"],
  delay_minutes: ["Delay in minutes", "延迟分钟数"],
  delay_deals: ["Delay in deals", "延迟副数"],
  hall_screen: ["During play the hall screen shows", "比赛中大屏显示"],
  progress: ["Only progress and the clock", "只显示进度和时间"],
  standings: ["The standings too", "同时显示成绩"],
});

const t = words({
  public: ["The public", "面向公众"],
  always: [
    "Whatever you choose, nothing about a deal is shown until every table has finished it.",
    "无论如何设置，所有牌桌打完一副牌之前，都不会显示它的任何信息。",
  ],
  holeCards: ["Otherwise they are held until the session closes.", "否则底牌要到本场结束后才公开。"],
  hall: ["Players can see it.", "选手能看到大屏。"],
  tables: ["They apply to the sessions that have not opened yet.", "对尚未开赛的场次生效。"],
});

export const publicationLabel = (name: string) => labels.find(name);

export function PublicationStep(props: StepProps) {
  const draft = useDraft(props.event, { publication: props.event.publication, settings: props.event.settings });
  const field = <Name extends keyof Publication>(name: Name) => draft.field<Publication[Name]>(`publication.${name}`);
  const { value: settings, onChange: setSettings } = draft.field<EventSettings>("settings");
  const hallScreens = (["progress", "standings"] as const).map((name) => [name, labels(name)] as const);
  return (
    <StepForm {...props} draft={draft}>
      <Panel title={groupTitle(TABLE_SCREENS)}>
        <div>
          {settingsOf(TABLE_SCREENS, settings).map((setting) => (
            <SettingField key={setting.path} setting={setting} settings={settings} onChange={setSettings} />
          ))}
        </div>
        {props.event.status !== "preparing" && <small>{t("tables")}</small>}
      </Panel>
      <Panel title={t("public")}>
        <p>{t("always")}</p>
        <div>
          <CheckField label={labels("private")} {...field("private")} />
          <CheckField label={labels("hide_scoreboard")} {...field("hide_scoreboard")} />
          <CheckField label={labels("broadcast_hole_cards")} hint={t("holeCards")} {...field("broadcast_hole_cards")} />
        </div>
        <div class="thirds">
          <NumberField label={labels("delay_minutes")} min={0} max={1440} {...field("delay_minutes")} />
          <NumberField label={labels("delay_deals")} min={0} max={200} {...field("delay_deals")} />
          <SelectField<HallScreen>
            label={labels("hall_screen")}
            hint={t("hall")}
            options={hallScreens}
            {...field("hall_screen")}
          />
        </div>
      </Panel>
    </StepForm>
  );
}
