import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { EventSettings } from "../../api/generated/settings";
import { Panel, SelectField, words } from "../../ui";
import { Ladder } from "../running/Ladder";
import { nameOf } from "../wording/terms";
import { useDraft } from "./draft";
import { KINDS, usePresets } from "./presets";
import { SettingField } from "./SettingField";
import { StepForm, type StepProps } from "./StepForm";
import { groupTitle, STRUCTURE, settingsOf, withValue } from "./settings";

const t = words({
  plan: ["The sessions, as saved", "场次安排（按已保存的设置）"],
  preset: ["Preset", "预设赛制"],
  presetHint: [
    "Choosing another resets the numbers below, but not the prizes or the choice of phones.",
    "改选其他赛制会重置下面的数值，奖金和发牌方式除外。",
  ],
  clubSized: ["A field this small has no cut, and is played as a club event.", "人数较少，不设淘汰，按俱乐部赛进行。"],
  started: ["A session that has opened keeps the rules that it opened with.", "已经开赛的场次仍按开赛时的规则进行。"],
});

export function StructureStep(props: StepProps) {
  const { event } = props;
  const presets = usePresets().data;
  const draft = useDraft(event, { settings: event.settings as EventSettings });
  const { value: settings, onChange: setSettings } = draft.field<EventSettings>("settings");
  const startFrom = (kind: string) => {
    const preset = presets?.find((one) => one.settings?.kind === kind)?.settings;
    const { prizes, prize_unit, category_prizes, phones, allow_plain_http } = settings;
    if (preset) setSettings({ ...preset, prizes, prize_unit, category_prizes, phones, allow_plain_http });
  };
  // A kept table size stays on the form while it is being cleared.
  const shown = withValue(settings, "ladder.kept_seats", draft.basis.settings.ladder?.kept_seats);
  const groups = STRUCTURE.filter((group) => settingsOf(group, shown).length);
  return (
    <StepForm {...props} draft={draft}>
      {event.sessions.length > 0 && (
        <Panel title={t("plan")}>
          {event.settings?.kind === "championship" && event.sessions[0]?.rules?.stage === "club" && (
            <p>{t("clubSized")}</p>
          )}
          <Ladder sessions={event.sessions} timeZone={event.details?.time_zone} />
        </Panel>
      )}
      {event.status === "preparing" ? (
        <div class="short-field">
          <SelectField
            label={t("preset")}
            hint={t("presetHint")}
            value={settings.kind as string}
            onChange={startFrom}
            options={KINDS.map((kind) => [kind, nameOf(kind)] as const)}
          />
        </div>
      ) : (
        <p>{t("started")}</p>
      )}
      {groups.map((group, index) => (
        <Section key={settings.kind + group.name} title={groupTitle(group)} startsOpen={index === 0}>
          {settingsOf(group, shown).map((setting) => (
            <SettingField key={setting.path} setting={setting} settings={settings} onChange={setSettings} />
          ))}
        </Section>
      ))}
    </StepForm>
  );
}

function Section(props: { title: string; startsOpen: boolean; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(props.startsOpen);
  return (
    <details
      class="panel"
      open={isOpen}
      onToggle={(toggle) => setOpen(toggle.currentTarget.open)}
      // The browser cannot point at a faulty field that is folded away.
      onInvalidCapture={(fault) => {
        fault.currentTarget.open = true;
      }}
    >
      <summary>{props.title}</summary>
      <div class="thirds">{props.children}</div>
    </details>
  );
}
