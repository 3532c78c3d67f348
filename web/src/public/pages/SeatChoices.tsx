import { words } from "../../ui";
import { withChoices } from "../address";
import type { Session } from "../documents";
import { Choices } from "../EventPage";

const t = words({ seats: ["Seat groups", "同座位玩家"], all: ["All", "全部"] });

export function SeatChoices({ session, seat }: { session: Session; seat?: number }) {
  const seats = Array.from({ length: session.seats }, (_, index) => index + 1);
  const choices = seats.map((each): [string, string, boolean] => [
    withChoices({ seat: each }),
    String(each),
    each === seat,
  ]);
  return <Choices label={t("seats")} choices={[...choices, [withChoices({ seat: "all" }), t("all"), !seat]]} />;
}
