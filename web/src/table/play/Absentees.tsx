import { useState } from "preact/hooks";
import { Button, CheckField, Dialog, words } from "../../ui";
import { KeyButton } from "./keys";
import { toggled } from "./SeatButton";
import { type Names, seatName } from "./wording";

const t = words({
  absent: ["Absent players", "缺席选手"],
  absentSeats: ["Absent: seat {seats}", "缺席：{seats} 号位"],
  absentRule: [
    "An absent player posts blinds and is folded in turn. Untick them when they are back.",
    "缺席选手照常下盲注，轮到时自动弃牌。选手回座后请取消勾选。",
  ],
  done: ["Done", "完成"],
});

interface AbsenteesProps {
  /** Who is dealt in. */
  seats: readonly number[];
  names: Names;
  absent: readonly number[];
  onChange: (absent: number[]) => void;
}

/** Marks who is away from the table, before a hand opens. */
export function Absentees({ seats, names, absent, onChange }: AbsenteesProps) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <KeyButton shortcut="A" pressed={absent.length > 0} onClick={() => setAsking(true)}>
        {absent.length ? t("absentSeats", { seats: absent.join(", ") }) : t("absent")}
      </KeyButton>
      {isAsking && (
        <Dialog title={t("absent")} onClose={close}>
          <p>{t("absentRule")}</p>
          <div>
            {seats.map((seat) => (
              <CheckField
                key={seat}
                label={`${seatName(seat)} · ${names[seat]}`}
                value={absent.includes(seat)}
                onChange={() => onChange(toggled(absent, seat))}
              />
            ))}
          </div>
          <Button kind="primary" onClick={close}>
            {t("done")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
