import { call } from "../../api";
import type { FloorSeat } from "../../api/generated/floor";
import { setAbsence } from "../../api/generated/seats";
import { ActionButton, Badge, PlayerName, type Tone, words } from "../../ui";
import type { SessionProps } from "../parts/sessions";
import { term } from "../wording/terms";

const t = words({
  connected: ["Connected", "已连接"],
  offline: ["Not connected", "未连接"],
  slow: ["Using the bank", "正在用备用时间"],
  absent: ["Absent", "暂离"],
  calling: ["Calling you", "正在呼叫你"],
  markAbsent: ["Mark absent", "标为暂离"],
  markBack: ["Mark back", "标为已返回"],
  absence: [
    "An absent player posts blinds and is folded at once, so that nobody waits. They can return from their own phone.",
    "暂离的选手照常下盲注，轮到时立即弃牌，其他人不必等待。选手可以在自己的手机上返回。",
  ],
});

function badgesOf(seat: FloorSeat, isCalling: boolean): [Tone, string][] {
  if (seat.house) return [["neutral", term("house")]];
  const all: ([Tone, string] | false)[] = [
    isCalling && ["danger", t("calling")],
    seat.connected ? ["good", t("connected")] : ["warning", t("offline")],
    seat.slow && ["warning", t("slow")],
    seat.absent && ["info", t("absent")],
  ];
  return all.filter((badge) => !!badge);
}

/** The players of a table on phones. `calling` has the seats whose calls are open. */
export function Seats({ event, session, seats, calling }: SessionProps & { seats: FloorSeat[]; calling: number[] }) {
  const toggle = ({ player_id, absent }: FloorSeat) =>
    call(setAbsence, { event_id: event.event_id, session: session.session, player_id, absent: !absent });
  return (
    <>
      <ul class="items floor-seats">
        {seats.map((seat) => (
          <li key={seat.player_id}>
            <span class="grow">
              <strong>{seat.seat}</strong> <PlayerName name={seat.name} />
            </span>
            {badgesOf(seat, calling.includes(seat.seat)).map(([tone, text]) => (
              <Badge key={text} tone={tone}>
                {text}
              </Badge>
            ))}
            {!seat.house && (
              <ActionButton size="small" onClick={() => toggle(seat)}>
                {t(seat.absent ? "markBack" : "markAbsent")}
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
      <small>{t("absence")}</small>
    </>
  );
}
