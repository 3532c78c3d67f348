import { useContext, useState } from "preact/hooks";
import { call } from "../../api";
import { type Night, setHousePlayers } from "../../api/generated/club_night";
import { type Entry, listEntries, reinstateEntry, withdrawEntry } from "../../api/generated/entries";
import { ActionButton, Badge, Dialog, Loaded, Panel, PlayerName, useLoad, words } from "../../ui";
import { AddEntry } from "../entries/EntryForms";
import type { EventProps } from "../event/tabs";
import { callWithConsent } from "../parts/consent";
import { useFollowing } from "../parts/following";
import { AskButton, DialogButton } from "../parts/forms";
import { OwnPlayer } from "../parts/playing";
import { sessionInPlay } from "../parts/sessions";
import { PlayerLinkBox } from "../players/PlayerLinkBox";
import { PlayToo } from "../players/PlayToo";
import { term } from "../wording/terms";

const t = words({
  title: ["Here tonight ({count})", "在场选手（{count}）"],
  none: ["Nobody is in yet.", "还没有人入场。"],
  add: ["Add by name", "按姓名添加"],
  you: ["You", "你"],
  nextRound: ["From the next round", "下一轮上场"],
  left: ["Gone home", "已离场"],
  leave: ["Leaves", "离场"],
  leaveHint: [
    "They keep their score, and their seat is empty from the next deal. You can bring them back.",
    "其成绩保留，座位从下一副起空置。之后可以恢复。",
  ],
  back: ["Is back", "回来了"],
  newPhone: ["Choose a name for that player’s link, as for a new phone.", "点击姓名可查看该选手的链接，如换手机时。"],
  house: ["House players: {count}", "电脑选手：{count}"],
  houseHint: ["Programs that fill seats, and are never ranked.", "由程序担任，用于补位，不计名次。"],
  houseWithDecks: ["Someone must play their cards. They are never ranked.", "须有人代打其手牌，不计名次。"],
  fewer: ["One house player fewer", "减少一名电脑选手"],
  more: ["One house player more", "增加一名电脑选手"],
});

export function People(props: EventProps & { night: Night }) {
  const { event, night, reload } = props;
  const { playerId } = useContext(OwnPlayer);
  const load = useFollowing(
    event,
    useLoad(() => call(listEntries, { event_id: event.event_id }), []),
  );
  const [shown, show] = useState<Entry>();
  const people = load.data?.entries.filter((entry) => !entry.house && entry.status !== "reserve") ?? [];
  const here = people.filter((entry) => entry.status === "playing");
  const sitsOut = (entry: Entry) =>
    sessionInPlay(event) && night.waiting.some((one) => one.player_id === entry.player_id);
  return (
    <Panel title={t("title", { count: here.length })} class="here">
      <div class="row">
        <PlayToo {...props} />
        <DialogButton label={t("add")}>
          {(close) => <AddEntry event={event} reload={() => [close(), reload()]} />}
        </DialogButton>
      </div>
      <Loaded load={load}>
        {() => (
          <ul class="items people">
            {[...here, ...people.filter((entry) => !here.includes(entry))].map((entry) => (
              <li key={entry.player_id}>
                <span class="grow">
                  <button type="button" class="link" onClick={() => show(entry)}>
                    <PlayerName name={entry.name} />
                  </button>{" "}
                  {entry.player_id === playerId && <Badge tone="info">{t("you")}</Badge>}{" "}
                  {sitsOut(entry) && <Badge tone="warning">{t("nextRound")}</Badge>}
                  {entry.status !== "playing" && <Badge>{t("left")}</Badge>}
                </span>
                <Leaving {...props} entry={entry} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {load.data && <small>{t(people.length ? "newPhone" : "none")}</small>}
      <HousePlayers {...props} />
      {shown && (
        <Dialog title={shown.name} onClose={() => show(undefined)}>
          <PlayerLinkBox event={event} playerId={shown.player_id} />
        </Dialog>
      )}
    </Panel>
  );
}

function Leaving({ event: { event_id }, entry: { player_id, name, status }, reload }: EventProps & { entry: Entry }) {
  if (status !== "playing") {
    const back = () => callWithConsent(reinstateEntry, { event_id, player_id, reason: t("back") }).then(reload);
    return (
      <ActionButton size="small" onClick={back}>
        {t("back")}
      </ActionButton>
    );
  }
  return (
    <AskButton
      size="small"
      label={t("leave")}
      title={term("about", { action: t("leave"), subject: name })}
      ask={false}
      explanation={t("leaveHint")}
      onSubmit={() => callWithConsent(withdrawEntry, { event_id, player_id, reason: t("left") })}
      onDone={reload}
    />
  );
}

function HousePlayers({ event, night: { house_players: count }, reload }: EventProps & { night: Night }) {
  const set = (count: number) => call(setHousePlayers, { event_id: event.event_id, count }).then(reload);
  return (
    <div class="row house-players">
      <div class="grow">
        <strong aria-live="polite">{t("house", { count })}</strong>
        <small class="line">{t(event.settings?.phones ? "houseHint" : "houseWithDecks")}</small>
      </div>
      <ActionButton label={t("fewer")} disabled={!count} onClick={() => set(count - 1)}>
        −
      </ActionButton>
      <ActionButton label={t("more")} onClick={() => set(count + 1)}>
        +
      </ActionButton>
    </div>
  );
}
