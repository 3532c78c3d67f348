import { PlayerName } from "../../ui";
import { KeyButton } from "./keys";
import { type Names, seatName } from "./wording";

interface SeatButtonProps {
  seat: number;
  names: Names;
  pressed?: boolean;
  onClick: () => void;
}

/** Its key is the seat's number, and 0 for seat 10. */
export function SeatButton({ seat, names, pressed, onClick }: SeatButtonProps) {
  return (
    <KeyButton class="seat-choice" shortcut={String(seat % 10)} pressed={pressed} onClick={onClick}>
      <strong>{seatName(seat)}</strong> <PlayerName name={names[seat] ?? ""} />
    </KeyButton>
  );
}

export const toggled = (seats: readonly number[], seat: number) =>
  seats.includes(seat) ? seats.filter((other) => other !== seat) : [...seats, seat].sort((a, b) => a - b);
