import type { Preparation } from "../api/generated/deals";
import { Notice, words } from "../ui";

const t = words({
  title: ["Session {session}: the plan has changed under its decks", "第 {session} 场：排牌之后场次安排有变"],
  seats: [
    "Its tables now have {seats} seats, not {outdated_seats}. The earlier stacking sheets, seal labels and decks are wrong: print them again.",
    "现为每桌 {seats} 座，不再是 {outdated_seats} 座。此前的排牌单、封条和已排好的牌都不能再用，请重新打印。",
  ],
  trays: [
    "{outdated_trays} {outdated_trays|tray|trays} must be prepared again. Custody marks {outdated_trays|it|them}.",
    "有 {outdated_trays} 个牌盒须重新排牌，已在“牌盒交接”中标出。",
  ],
});

/** Stays on every page of the card room until the work has been done again. */
export function Outdated({ preparations }: { preparations: Preparation[] }) {
  const outdated = preparations.filter((one) => one.outdated_seats || one.outdated_trays);
  return (
    <>
      {outdated.map(({ session, seats, outdated_seats, outdated_trays }) => (
        <Notice key={session} tone="danger" title={t("title", { session })}>
          {outdated_seats > 0 && <p>{t("seats", { seats, outdated_seats })}</p>}
          {outdated_trays > 0 && <p>{t("trays", { outdated_trays })}</p>}
        </Notice>
      ))}
    </>
  );
}
