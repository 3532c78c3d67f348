import { narrate } from "./narration";
import type { Scene } from "./scene";

export function HandLog({ scene }: { scene: Scene }) {
  return (
    <div class="hand-log">
      {narrate(scene).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}
