import { encode } from "uqr";
import { classes, signed } from "./format";
import { words } from "./language";

const t = words({ house: ["House", "电脑"], houseInFull: ["House player: a program", "电脑选手"] });

/** A name of any length and script, cut short with an ellipsis unless told to `wrap`. */
export function PlayerName({ name, wrap }: { name: string; wrap?: boolean }) {
  return (
    <bdi class={classes("name", wrap && "name-wrap")} title={name}>
      {name}
    </bdi>
  );
}

/** Goes beside a house player's name (E7). */
export function HouseMark() {
  return (
    <span class="house-mark" title={t("houseInFull")}>
      {t("house")}
    </span>
  );
}

/** Chips won or lost. The sign says which; the colour only repeats it. */
export function Signed({ value }: { value: number }) {
  return <span class={classes("signed", value > 0 && "won", value < 0 && "lost")}>{signed(value)}</span>;
}

export function QrCode({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares} fill="#000" />
    </svg>
  );
}
