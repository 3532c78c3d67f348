import type { ComponentChildren } from "preact";
import { Button, Dialog, words } from "../ui";
import { Clock } from "./Clock";
import type { Now } from "./Countdown";
import type { Scene } from "./scene";
import { tableWords } from "./wording";

const t = words({ toTable: ["Back to the table", "返回牌桌"], close: ["Done", "完成"] });

interface TableSheetProps {
  title: string;
  /** Nothing away from the table. */
  scene?: Scene;
  now: Now;
  onClose: () => void;
  children: ComponentChildren;
}

/** It slides over the table. It stays when the turn comes, as the player may be typing, and says so. */
export function TableSheet({ title, scene, now, onClose, children }: TableSheetProps) {
  return (
    <Dialog {...{ title, onClose }}>
      <div class="sheet-body stack">{children}</div>
      <div class="sheet-foot" aria-live="assertive">
        <Button kind={scene?.turn ? "primary" : "plain"} onClick={onClose}>
          {scene?.turn ? tableWords("yourTurn") : t(scene ? "toTable" : "close")}
          {scene?.turn && scene.clock && (
            <span aria-hidden="true">
              <Clock clock={scene.clock} now={now} isSilent />
            </span>
          )}
        </Button>
      </div>
    </Dialog>
  );
}
