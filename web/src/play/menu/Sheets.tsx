import { luckWords } from "../../luck/wording";
import { Button, Dialog, words } from "../../ui";
import { type Sheet, usePlayer } from "../player";
import { MyHands } from "../results/MyHands";
import { MyLuck } from "../results/MyLuck";
import { Standings } from "../results/Standings";
import { Clock } from "../table/Clock";
import { HandLog } from "../table/HandLog";
import type { Scene } from "../table/scene";
import { common } from "../wording";
import { Leave, Menu, titles } from "./Menu";
import { MovePhone } from "./MovePhone";
import { ProtestForm } from "./Protest";
import { Settings } from "./Settings";

const t = words({ toTable: ["Back to the table", "返回牌桌"], close: ["Done", "完成"] });

function titleOf(name: Sheet["name"]): string {
  if (name === "luck") return luckWords("title");
  return name === "standing" || name === "hands" ? common(name) : titles(name);
}

function Contents({ sheet, scene }: { sheet: Sheet; scene?: Scene }) {
  const { open, score } = usePlayer();
  switch (sheet.name) {
    case "menu":
      return <Menu scene={scene} />;
    case "standing":
      return (
        <>
          <Standings />
          {score && <Button onClick={() => open({ name: "hands" })}>{common("hands")}</Button>}
          {score && <Button onClick={() => open({ name: "luck" })}>{luckWords("title")}</Button>}
        </>
      );
    case "luck":
      return <MyLuck isHeld={scene?.stage === "run_out"} />;
    case "hands":
      return <MyHands {...sheet} />;
    case "log":
      return scene ? <HandLog scene={scene} /> : null;
    case "settings":
      return <Settings />;
    case "move":
      return <MovePhone />;
    case "protest":
      return <ProtestForm />;
    case "leave":
      return <Leave />;
  }
}

/** All that slides over the table. It stays when the turn comes, as the player may be typing, and says so. */
export function Sheets({ sheet, scene }: { sheet: Sheet; scene?: Scene }) {
  const { open } = usePlayer();
  const { name } = sheet;
  return (
    <Dialog key={name} title={titleOf(name)} onClose={() => open()}>
      <div class="sheet-body stack">
        <Contents sheet={sheet} scene={scene} />
      </div>
      <div class="sheet-foot" aria-live="assertive">
        <Button kind={scene?.turn ? "primary" : "plain"} onClick={() => open()}>
          {scene?.turn ? common("yourTurn") : t(scene ? "toTable" : "close")}
          {scene?.turn && (
            <span aria-hidden="true">
              <Clock turn={scene.turn} isSilent />
            </span>
          )}
        </Button>
      </div>
    </Dialog>
  );
}
