import { luckWords } from "../../luck/wording";
import { HandLog } from "../../phoneTable/HandLog";
import { TableSheet } from "../../phoneTable/TableSheet";
import { Button } from "../../ui";
import { type Sheet, usePlayer } from "../player";
import { MyHands } from "../results/MyHands";
import { MyLuck } from "../results/MyLuck";
import { Standings } from "../results/Standings";
import type { SessionScene } from "../table/scene";
import { common } from "../wording";
import { Leave, Menu, titles } from "./Menu";
import { MovePhone } from "./MovePhone";
import { ProtestForm } from "./Protest";
import { Settings } from "./Settings";

function titleOf(name: Sheet["name"]): string {
  if (name === "luck") return luckWords("title");
  return name === "standing" || name === "hands" ? common(name) : titles(name);
}

function Contents({ sheet, scene }: { sheet: Sheet; scene?: SessionScene }) {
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

export function Sheets({ sheet, scene }: { sheet: Sheet; scene?: SessionScene }) {
  const { open, connection } = usePlayer();
  const { name } = sheet;
  return (
    <TableSheet key={name} title={titleOf(name)} scene={scene} now={() => connection.now()} onClose={() => open()}>
      <Contents sheet={sheet} scene={scene} />
    </TableSheet>
  );
}
