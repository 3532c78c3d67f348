import { navigate, SelectField, setLetter, usePath, words } from "../ui";
import { common, needingDecks, type Session, type SessionProps } from "./room";

const t = words({
  sets: ["Set of deals", "牌套"],
  played: ["As played: set {letters}", "实际使用：{letters} 套"],
  reserve: ["Reserve set {letter}", "备用：{letter} 套"],
  whole: ["All of set {letter}", "{letter} 套的全部牌局"],
});

/** Moves to the same page of another session. */
export function SessionChoice({ room, session, page }: SessionProps & { page: string }) {
  return (
    <SelectField
      label={common("sessionColumn")}
      value={session.plan.session}
      options={needingDecks(room).map(({ plan }) => [plan.session, common("session", plan)] as const)}
      onChange={(number) => navigate(`/events/${room.eventId}/${page}/${number}`)}
    />
  );
}

const otherSets = ({ sets, plan }: Session) => sets.filter((set) => set.deals.length < plan.deals);

/** A page of the session, for one set of its deals. */
export const setPath = ({ room, session }: SessionProps, page: string, dealSet: number) =>
  `/events/${room.eventId}/${page}/${session.plan.session}${dealSet ? `?set=${dealSet}` : ""}`;

/** The address holds the choice, so that it lasts from page to page and through a reload. */
export function useChosenSet(props: SessionProps, page: string) {
  const named = Number(new URLSearchParams(usePath().split("?")[1]).get("set"));
  const chosen = otherSets(props.session).some((set) => set.number === named) ? named : 0;
  return [chosen, (dealSet: number) => navigate(setPath(props, page, dealSet), { replace: true })] as const;
}

/** 0 stands for the deals as they will be played. */
export function SetChoice(props: { session: Session; value: number; onChange: (dealSet: number) => void }) {
  const { sets, current_set } = props.session;
  const letters = sets.flatMap((set) => (set.first_deal ? [setLetter(set.number)] : [])).join(" + ");
  const others = otherSets(props.session).map(
    ({ number }) => [number, t(number > current_set ? "reserve" : "whole", { letter: setLetter(number) })] as const,
  );
  return <SelectField {...props} label={t("sets")} options={[[0, t("played", { letters })], ...others]} />;
}
