import { Badge, words } from "../../ui";
import type { Hand } from "../betting/hand";
import { pots } from "../betting/pots";

const t = words({
  main: ["Main pot {amount}: seats {seats}", "主池 {amount}：{seats} 号位"],
  side: ["Side pot {amount}: seats {seats}", "边池 {amount}：{seats} 号位"],
});

export function SidePots({ hand }: { hand: Hand }) {
  const all = pots(hand);
  if (all.length < 2) return null;
  return (
    <p class="row meet-centred side-pots">
      {all.map(({ amount, seats }, at) => (
        <Badge key={at} tone="info">
          {t(at ? "side" : "main", { amount, seats: [...seats].sort((a, b) => a - b).join(", ") })}
        </Badge>
      ))}
    </p>
  );
}
