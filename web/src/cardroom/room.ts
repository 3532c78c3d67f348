import type { DealsPlan, SessionCommitments } from "../api/generated/deals";
import { words } from "../ui";

/** What every page of one event is given. */
export interface Room {
  eventId: string;
  isCardRoom: boolean;
  isDirector: boolean;
  /** A club night's rounds are planned one at a time. */
  isNight: boolean;
  /** By its settings, none of the event's sessions has decks. */
  isAllOnPhones: boolean;
  sessions: Session[];
  reload: () => void;
}

export type Session = SessionCommitments & { plan: DealsPlan };

export interface SessionProps {
  room: Room;
  session: Session;
}

export const needingDecks = (room: Room) => room.sessions.filter(({ plan }) => !plan.on_phones);

export const sessionPath = (room: Room, session: number) => `#/events/${room.eventId}/sessions/${session}`;

export const sessionOf = ({ room, session }: SessionProps) => ({
  event_id: room.eventId,
  session: session.plan.session,
});

export const common = words({
  cardRoom: ["Card room", "备牌室"],
  session: ["Session {session}", "第 {session} 场"],
  noDecks: ["This session is dealt on phones, so it needs no decks.", "本场在手机上发牌，无需备牌。"],
  noneAtAll: ["This event is dealt on phones, so it needs no decks.", "本赛事在手机上发牌，无需备牌。"],
  sessionColumn: ["Session", "场次"],
  table: ["Table {table}", "{table} 号桌"],
  spare: ["Spare {spare}", "备用 {spare}"],
  deal: ["Deal {deal}", "第 {deal} 副"],
  set: ["Set {letter}", "{letter} 套"],
  when: ["When", "时间"],
  who: ["Who", "操作人"],
  what: ["What", "事项"],
});

export const stepNames = words({
  unspecified: ["Not prepared", "未排牌"],
  prepared: ["Prepared", "已排牌"],
  sealed: ["Sealed", "已封存"],
  delivered: ["Delivered", "已送达"],
  opened: ["Opened", "已启封"],
  returned: ["Returned", "已交回"],
});

export const holderName = (tray: { table: number; spare: number }) =>
  tray.spare ? common("spare", tray) : common("table", tray);
