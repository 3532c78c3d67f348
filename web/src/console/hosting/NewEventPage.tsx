import { call } from "../../api";
import { createEvent, type Event, getEvent, type Preset } from "../../api/generated/events";
import { setDoor } from "../../api/generated/players";
import { Button, CheckField, Form, Loaded, navigate, Panel, useLoad, words } from "../../ui";
import { eventPath, useQuery } from "../parts/addresses";
import { Frame, useAccount } from "../parts/Frame";
import { RadioCards, useFields, useRequestId } from "../parts/forms";
import { isNight } from "../parts/kinds";
import { ownTimeZone } from "../parts/zonedTime";
import { DetailFields } from "../setup/DetailFields";
import { KINDS, phoneDefaults, usePresets } from "../setup/presets";
import { nameOf, term } from "../wording/terms";

const t = words({
  title: ["New event", "新建赛事"],
  preset: ["Start from", "选择赛制"],
  club_night: [
    "People scan a code and play short rounds, coming and going as they like. For 4 to 60 players.",
    "扫码入场，一轮接一轮地打，可以晚到早走。适合 4 至 60 人。",
  ],
  championship: [
    "Nine-seat sessions with cuts, then quarter-final, semi-final and a heads-up final. Up to 5,000 players.",
    "九人桌逐场淘汰，再经四分之一决赛、半决赛到单挑决赛。最多 5,000 人。",
  ],
  team_cup: [
    "Teams of six hold every seat once, and score match points on each deal.",
    "每队六人各坐一个座位号，每副牌计比赛分。",
  ],
  club: ["Two long sessions for a fixed list of 6 to 36.", "固定名单打两场长赛，适合 6 至 36 人。"],
  dealing: ["How it is dealt", "发牌方式"],
  hall: ["On phones, in one room", "手机发牌，同场比赛"],
  hallHow: ["No decks, dealers or recorders.", "不需要扑克牌、发牌员和记录员。"],
  remote: ["On phones, remotely", "手机发牌，远程比赛"],
  remoteHow: ["All tables play each deal at the same time.", "所有牌桌同时打同一副牌。"],
  decks: ["With decks", "实体牌"],
  decksHow: ["A card room stacks them, and each table has a recorder.", "由备牌室排牌，每桌一名记录员。"],
  later: ["Every number can be changed afterwards, under Set-up.", "所有数值都可以之后在“设置”中修改。"],
  rehearsalHint: ["For training. Its pages say that it does not count.", "用于培训。各页面会注明这不是正式比赛。"],
  private: ["Keep it off the public site for now", "暂不在公开网站上显示"],
  submit: ["Create and continue", "创建并继续"],
  openDoor: ["Create and show the QR code", "创建并显示二维码"],
  again: ["Same as last time", "照上次再办一次"],
  copied: [
    "It has the settings of “{name}”, with new deals and nobody entered.",
    "沿用“{name}”的设置，牌局重新生成，报名名单为空。",
  ],
});

const DEALINGS = ["hall", "remote", "decks"] as const;

export function SameAgain({ eventId, size }: { eventId: string; size?: "small" }) {
  if (!useAccount().admin) return null;
  return (
    <Button size={size} href={`#/new?copy=${eventId}`}>
      {t("again")}
    </Button>
  );
}

export function NewEventPage() {
  const event_id = useQuery().get("copy");
  const presets = usePresets();
  const original = useLoad(async () => (event_id ? (await call(getEvent, { event_id })).event : undefined), [event_id]);
  return (
    <Frame title={t(event_id ? "again" : "title")}>
      <Panel>
        {event_id ? (
          <Loaded load={original}>{(event) => event && <Copy key={event_id} original={event} />}</Loaded>
        ) : (
          <Loaded load={presets}>{(known) => <FromPreset presets={known} />}</Loaded>
        )}
      </Panel>
    </Frame>
  );
}

/** A club night needs no set-up, so it starts with its door open. */
async function enter({ event }: { event?: Event }) {
  if (!event) return;
  if (isNight(event)) await call(setDoor, { event_id: event.event_id, open: true });
  navigate(eventPath(event.event_id, isNight(event) ? "" : "setup/entries"), { replace: true });
}

function FromPreset({ presets }: { presets: Preset[] }) {
  const { federation_id } = useAccount();
  const request_id = useRequestId();
  const [{ preset, rehearsal, isPrivate, ...chosen }, field] = useFields({
    preset: "club_night" as (typeof KINDS)[number],
    dealing: undefined as (typeof DEALINGS)[number] | undefined,
    name: undefined as string | undefined,
    venue: "",
    time_zone: ownTimeZone(),
    rehearsal: false,
    isPrivate: false,
  });
  // These two follow the preset until they are touched.
  const ofPreset = presets.find((one) => one.name === preset)?.settings;
  const dealing = chosen.dealing ?? (ofPreset?.phones ? "hall" : "decks");
  const name = chosen.name ?? (preset === "club_night" ? nameOf(preset) : "");
  const details = { name, venue: chosen.venue, time_zone: chosen.time_zone };
  const submit = async () => {
    const phones = dealing === "decks" ? undefined : { ...phoneDefaults(presets), remote: dealing === "remote" };
    const [settings, publication] = [{ ...ofPreset, phones }, { private: isPrivate }];
    await enter(await call(createEvent, { federation_id, request_id, details, settings, rehearsal, publication }));
  };
  return (
    <Form onSubmit={submit} submitLabel={t(preset === "club_night" ? "openDoor" : "submit")}>
      <RadioCards
        legend={t("preset")}
        options={KINDS.map((kind) => ({ value: kind, label: nameOf(kind), hint: t(kind), isMinor: kind === "club" }))}
        {...field("preset")}
      />
      <RadioCards
        legend={t("dealing")}
        options={DEALINGS.map((value) => ({ value, label: t(value), hint: t(`${value}How`) }))}
        value={dealing}
        onChange={field("dealing").onChange}
      />
      <DetailFields field={(part) => ({ value: details[part], onChange: field(part).onChange })} />
      <div class="thirds">
        <CheckField label={t("private")} {...field("isPrivate")} />
        <CheckField label={term("rehearsal")} hint={t("rehearsalHint")} {...field("rehearsal")} />
        <small>{t("later")}</small>
      </div>
    </Form>
  );
}

function Copy({ original }: { original: Event }) {
  const { federation_id, event_id: copy_of, rehearsal } = original;
  const { name = "", venue = "", time_zone = ownTimeZone(), notes } = original.details ?? {};
  const request_id = useRequestId();
  const [details, field] = useFields({ name, venue, time_zone });
  const submit = async () =>
    enter(await call(createEvent, { federation_id, request_id, copy_of, rehearsal, details: { ...details, notes } }));
  return (
    <Form onSubmit={submit} submitLabel={t(isNight(original) ? "openDoor" : "submit")}>
      <p>{t("copied", { name })}</p>
      <DetailFields field={field} />
    </Form>
  );
}
