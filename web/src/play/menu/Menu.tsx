import { useMemo } from "preact/hooks";
import { setLeaving } from "../../api/generated/players";
import { setAbsence, takeAction } from "../../api/generated/seats";
import { newId } from "../../api/ids";
import { luckWords } from "../../luck/wording";
import { ActionButton, Button, words } from "../../ui";
import { playedSessions, protestableSessions, type Sheet, usePlayer } from "../player";
import type { SessionScene } from "../table/scene";
import { common } from "../wording";
import { Announcements } from "./Announcements";

export const titles = words({
  menu: ["Menu", "菜单"],
  log: ["This hand so far", "本手牌过程"],
  settings: ["Settings", "设置"],
  move: ["Move to another phone", "换一部手机"],
  protest: ["Protest", "申诉"],
  leave: ["Leave the night", "提前离场"],
});

const t = words({
  sitOut: ["Sit out", "暂时离座"],
  back: ["I’m back", "我回来了"],
  call: ["Call the director", "呼叫裁判长"],
  leaveMeans: [
    "You keep your score and are dealt no more hands. You can change your mind while the night goes on.",
    "你的成绩会保留，之后不再给你发牌。比赛结束前，你随时可以回来。",
  ],
  leave: ["Yes, leave", "确认离场"],
  stay: ["Stay", "留下"],
});

export function Menu({ scene }: { scene?: SessionScene }) {
  const { connection, page, seat, open } = usePlayer();
  const callId = useMemo(newId, []);
  const own = seat?.own;
  const session = scene?.session;
  const closing = (request: Promise<unknown>) => request.then(() => open());
  const toggleAbsence = () => closing(connection.call(setAbsence, { session, absent: !own?.absent }));
  const callDirector = () => closing(connection.call(takeAction, { session, id: callId, kind: "call_director" }));
  const link = (name: Sheet["name"], label: string) => <Button onClick={() => open({ name })}>{label}</Button>;
  const hasPlayed = playedSessions(page).length > 0;
  const canLeave = page.kind === "club_night" && page.status === "playing" && page.event_status !== "finished";
  return (
    <>
      <p class="muted">
        {[
          page.entry?.name,
          page.member_number,
          page.event_name,
          scene && own && common("place", { table: own.table, seat: own.seat }),
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <div class="menu">
        {scene && <ActionButton onClick={toggleAbsence}>{t(own?.absent ? "back" : "sitOut")}</ActionButton>}
        {scene && (
          <ActionButton disabled={own?.director_called} onClick={callDirector}>
            {t("call")}
          </ActionButton>
        )}
        {scene?.hand && link("log", titles("log"))}
        {hasPlayed && link("hands", common("hands"))}
        {hasPlayed && link("standing", common("standing"))}
        {hasPlayed && link("luck", luckWords("title"))}
        {link("settings", titles("settings"))}
        {link("move", titles("move"))}
        {protestableSessions(page).length > 0 && link("protest", titles("protest"))}
        {canLeave && link("leave", titles("leave"))}
        {page.public_url && (
          <Button href={page.public_url} newTab>
            {common(page.is_meet ? "ladders" : "verify")}
          </Button>
        )}
      </div>
      {(scene || page.is_meet) && <Announcements />}
    </>
  );
}

export function Leave() {
  const { connection, open } = usePlayer();
  return (
    <>
      <p>{t("leaveMeans")}</p>
      <ActionButton kind="danger" onClick={() => connection.call(setLeaving, { leaving: true }).then(() => open())}>
        {t("leave")}
      </ActionButton>
      <Button onClick={() => open()}>{t("stay")}</Button>
    </>
  );
}
