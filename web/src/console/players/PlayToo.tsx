import { useContext } from "preact/hooks";
import { call } from "../../api";
import { listEntries } from "../../api/generated/entries";
import { playAsDirector } from "../../api/generated/players";
import { audience, Form, Notice, SelectField, TextField, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { useAccount } from "../parts/Frame";
import { DialogButton, useFields } from "../parts/forms";
import { isNight } from "../parts/kinds";
import { OwnPlayer } from "../parts/playing";
import { PlayerLinkBox } from "./PlayerLinkBox";

const t = words({
  play: ["I’m playing too", "我也参赛"],
  seat: ["My seat", "我的座位"],
  givenUp: [
    "You still run the event. You give up the card room and recovery kits, and during play all that could show you others’ cards: their hands, links and messages, and the tables’ codes. This cannot be taken back.",
    "你仍然执裁本赛事，但不能再进入备牌室或生成恢复包；比赛中也不能查看可能泄露他人底牌的内容，包括他们的牌、链接、留言和牌桌代码。此操作不能撤销。",
  ],
  entry: ["Your entry", "你的报名"],
  notEntered: ["I am not entered yet", "我还没有报名"],
  choose: ["Choose…", "请选择…"],
  name: ["Your name at the table", "你在牌桌上的名字"],
  submit: ["Give that up and play", "放弃这些权限并参赛"],
});

/** Says first what a playing director gives up (E2), and from then on shows their link. */
export function PlayToo(props: EventProps) {
  const { playerId } = useContext(OwnPlayer);
  if (!playerId && props.event.status === "finished") return null;
  return (
    <DialogButton label={t(playerId ? "seat" : "play")}>
      {() => (playerId ? <PlayerLinkBox event={props.event} playerId={playerId} /> : <Joining {...props} />)}
    </DialogButton>
  );
}

function Joining({ event, reload }: EventProps) {
  const { event_id } = event;
  const own = useContext(OwnPlayer);
  const entries = useLoad(() => call(listEntries, { event_id }), []).data?.entries ?? [];
  const people = entries.filter((entry) => !entry.house).map((entry) => [entry.player_id, entry.name] as const);
  const [{ player_id, name }, field] = useFields({ player_id: "", name: useAccount().name });
  const isNew = isNight(event) && !player_id;
  const submit = async () => {
    await call(playAsDirector, { event_id, player_id, name: isNew ? name : "" });
    own.reload();
    reload();
  };
  return (
    <Form onSubmit={submit} submitLabel={t("submit")}>
      <Notice tone="warning">{t("givenUp")}</Notice>
      {(people.length > 0 || !isNight(event)) && (
        <SelectField
          label={t("entry")}
          options={[["", t(isNight(event) ? "notEntered" : "choose")], ...people]}
          required={!isNight(event)}
          {...field("player_id")}
        />
      )}
      {isNew && <TextField label={t("name")} hint={audience("withDraw")} {...field("name")} required />}
    </Form>
  );
}
