import type { ComponentChildren } from "preact";
import { type PlayerSession, setLeaving } from "../api/generated/players";
import { luckWords } from "../luck/wording";
import { ActionButton, Button, dateAndTime, timeOfDay, words } from "../ui";
import { askAgain, canAskAgain } from "./arrival/Door";
import { Countdown } from "./Countdown";
import { MemberButton } from "./member/MemberButton";
import { Announcements } from "./menu/Announcements";
import { Protests } from "./menu/Protest";
import { hasBegun, playedSessions, usePlayer } from "./player";
import { Ending } from "./results/Ending";
import { HandList } from "./results/MyHands";
import { Standings } from "./results/Standings";
import { BeforePlay } from "./signUp/OwnSignUp";
import { isOutByThreeStacks } from "./table/scene";
import { common, sessionName } from "./wording";

const t = words({
  waiting: ["Waiting to be let in", "等待裁判长批准"],
  waitingHow: ["The director has your name. Keep this page open.", "裁判长已收到你的名字，请保持本页打开。"],
  refused: ["You were not let in", "你未获准加入"],
  refusedHow: ["Have a word with the director.", "请与裁判长联系。"],
  askAgain: ["Ask again", "重新申请"],
  reserve: ["You are a reserve", "你是替补选手"],
  reserveHow: ["Your seat will show here if you are called on.", "需要你上场时，这里会显示你的座位。"],
  left: ["You have left", "你已离开比赛"],
  leftHow: ["Your score so far stands.", "已有的成绩会保留。"],
  rejoin: ["Play on after all", "继续参加"],
  cut: ["You did not make the cut", "你未能晋级"],
  cutHow: ["Thank you for playing. Your hands stay here.", "感谢参赛，你的牌局仍可在这里查看。"],
  out: ["You are out of this session", "你在本场已出局"],
  threeStacks: [
    "The three-stack rule: you fell too far behind the others in your seat. Your total stands as it is.",
    "你落后同座位的其他选手过多，因三倍筹码规则出局，总分不再变动。",
  ],
  admitted: ["You’re in", "你已加入"],
  admittedHow: ["Your seat will show here when it is drawn.", "抽签后这里会显示你的座位。"],
  noSeat: ["You play from the next round", "你从下一轮开始参加"],
  tableDone: ["Your table has finished", "本桌已打完"],
  tableDoneHow: ["Waiting for the other tables.", "正在等待其他牌桌。"],
  allDone: ["Every table has finished", "所有牌桌均已打完"],
  allDoneHow: ["The results are not final yet.", "成绩尚待确认。"],
  over: ["{session} is over", "{session}已结束"],
  nextRound: ["Next round in", "距下一轮"],
  table: ["Table", "桌号"],
  seat: ["Seat", "座位"],
  startsAt: ["Starts at {time}", "{time} 开始"],
  restartsAt: ["Play goes on at {time}", "{time} 继续比赛"],
  startsSoon: ["Starts when the director says so.", "等待裁判长宣布开始。"],
  withDecks: ["Dealt with cards at the table.", "本场在牌桌上用实体牌进行。"],
  primer: ["How duplicate works", "复式怎么玩"],
  sameCards: [
    "Every table gets the same cards. You are compared with those who hold yours.",
    "每桌的牌都相同，你只和拿同样牌的选手比较。",
  ],
  freshStack: ["Everyone starts every deal with a full stack.", "每副牌开始时，所有人的筹码都会补满。"],
  noTalk: ["Keep quiet about a hand: another table may be playing it.", "请勿谈论牌局：别的牌桌可能正在打这副牌。"],
  settings: ["Cards and sound", "手牌与声音设置"],
  paused: ["Play is paused.", "比赛已暂停。"],
});

const HALF_A_DAY_MS = 12 * 3600_000;
const when = (atMs: number) => (atMs - Date.now() > HALF_A_DAY_MS ? dateAndTime(atMs) : timeOfDay(atMs));

function Headline({ title, note, children }: { title: string; note?: string; children?: ComponentChildren }) {
  const { page, connection } = usePlayer();
  const restartAtMs = Math.max(0, ...page.sessions.map(({ restart_at_ms }) => restart_at_ms));
  const isComing = page.status === "playing";
  return (
    <section class="headline stack">
      <h1 aria-live="polite">{title}</h1>
      {children}
      {isComing && page.next_round_at_ms > 0 ? (
        <p class="headline-time">
          {t("nextRound")} <Countdown toMs={page.next_round_at_ms} />
        </p>
      ) : (
        note && <p>{note}</p>
      )}
      {isComing && restartAtMs > connection.now() && <p>{t("restartsAt", { time: when(restartAtMs) })}</p>}
    </section>
  );
}

function Place({ session }: { session: PlayerSession }) {
  const { seat } = usePlayer();
  // In a round robin the place changes from match to match, which only the seat's view knows.
  const place = seat?.view?.session === session.session && seat.own?.table ? seat.own : session;
  const before = session.starts_at_ms ? t("startsAt", { time: when(session.starts_at_ms) }) : t("startsSoon");
  const during = session.phase === "paused" ? t("paused") : session.on_phones ? undefined : t("withDecks");
  return (
    <Headline title={sessionName(session)} note={hasBegun(session) ? during : before}>
      <dl class="ticket">
        <div>
          <dt>{t("table")}</dt>
          <dd>{place.table}</dd>
        </div>
        <div>
          <dt>{t("seat")}</dt>
          <dd>{place.seat}</dd>
        </div>
      </dl>
    </Headline>
  );
}

/** For one who is not among those playing. */
export function NotPlaying() {
  const { connection, page } = usePlayer();
  const { status } = page;
  if (status === "playing" || status === "unspecified") return null;
  return (
    <Headline title={t(status)} note={t(`${status}How`)}>
      {status === "refused" && canAskAgain(connection.pass) && (
        <Button onClick={() => askAgain(connection.pass)}>{t("askAgain")}</Button>
      )}
      {status === "left" && page.kind === "club_night" && (
        <ActionButton kind="primary" onClick={() => connection.call(setLeaving, { leaving: false })}>
          {t("rejoin")}
        </ActionButton>
      )}
    </Headline>
  );
}

function WhatNext() {
  const { page, seat } = usePlayer();
  const { status, sessions } = page;
  if (status !== "playing" && status !== "unspecified") return <NotPlaying />;
  const running = sessions.find(({ phase }) => phase === "open" || phase === "paused");
  const coming = sessions.find((session) => session.table && !hasBegun(session));
  const isSeen = !!running && seat?.view?.session === running.session;
  // The page still names a seat that somebody else has taken over.
  if (running?.table && !(isSeen && !seat.own?.table)) {
    if (isSeen && seat.own?.out)
      return <Headline title={t("out")} note={isOutByThreeStacks(seat) ? t("threeStacks") : undefined} />;
    if (isSeen && seat.view?.released_through === running.deals) {
      return <Headline title={t("allDone")} note={t("allDoneHow")} />;
    }
    if (isSeen && !seat.view?.deal) return <Headline title={t("tableDone")} note={t("tableDoneHow")} />;
    return <Place session={running} />;
  }
  if (coming) return <Place session={coming} />;
  if (running && page.kind === "club_night") return <Headline title={t("noSeat")} note={t("admittedHow")} />;
  const last = playedSessions(page).at(-1);
  return <Headline title={last ? t("over", { session: sessionName(last) }) : t("admitted")} note={t("admittedHow")} />;
}

function Primer() {
  const { open } = usePlayer();
  return (
    <section class="box stack">
      <h2>{t("primer")}</h2>
      <ul class="primer">
        <li>{t("sameCards")}</li>
        <li>{t("freshStack")}</li>
        <li>{t("noTalk")}</li>
      </ul>
      <Button onClick={() => open({ name: "settings" })}>{t("settings")}</Button>
    </section>
  );
}

/** Whenever the player is not at a table on this phone: before, between and after sessions, and with decks. */
export function Lobby() {
  const { page, score, open } = usePlayer();
  const hasPlayed = !!score?.standing || !!score?.hidden;
  const isOver = page.event_status === "finished";
  const isNew = !isOver && !playedSessions(page).length && ["waiting", "playing"].includes(page.status);
  return (
    <main class="lobby stack">
      {isOver ? <Ending /> : <WhatNext />}
      <Announcements />
      <BeforePlay />
      {isNew && <Primer />}
      {hasPlayed && !(isOver && score.field <= 1) && (
        <section class="box stack">
          <h2>{common("standing")}</h2>
          <Standings />
        </section>
      )}
      {hasPlayed && <Button onClick={() => open({ name: "luck" })}>{luckWords("title")}</Button>}
      {playedSessions(page).length > 0 && (
        <section class="box stack">
          <h2>{common("hands")}</h2>
          <HandList />
        </section>
      )}
      <Protests />
      <MemberButton />
      {page.public_url && (
        <Button href={page.public_url} newTab>
          {common("verify")}
        </Button>
      )}
    </main>
  );
}
