import { CheckField, LanguageSwitch, useObservable, words } from "../../ui";
import { preferences } from "../preferences";

const t = words({
  hideCards: ["Hide my cards until I press them", "按住时才显示我的手牌"],
  fourColours: ["Four-colour cards", "四色牌"],
  sound: ["Sound on my turn", "轮到我时响铃"],
  vibration: ["Vibrate on my turn", "轮到我时振动"],
  keys: [
    "Keys: F fold, C check or call, R bet or raise, 1 to 5 and the arrows set the amount, Y confirms, S shows your cards.",
    "快捷键：F 弃牌，C 过牌或跟注，R 下注或加注，1 至 5 和方向键调整金额，Y 确认，S 看牌。",
  ],
});

function Preference({ name }: { name: keyof typeof preferences }) {
  const kept = preferences[name];
  return <CheckField label={t(name)} value={useObservable(kept)} onChange={(value) => kept.set(value)} />;
}

export function Settings() {
  return (
    <>
      <Preference name="hideCards" />
      <Preference name="fourColours" />
      <Preference name="sound" />
      {"vibrate" in navigator && <Preference name="vibration" />}
      <div class="settings-language">
        <LanguageSwitch />
      </div>
      <p class="muted with-keyboard">{t("keys")}</p>
    </>
  );
}
