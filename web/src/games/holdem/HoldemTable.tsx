import { useState } from "preact/hooks";
import type { HoldemPosition } from "../../api/generated/holdem_position";
import { useAhead } from "../../phoneTable/acting/Ahead";
import { Dock } from "../../phoneTable/acting/Dock";
import { Countdown, useRedrawAt } from "../../phoneTable/Countdown";
import { HandLog } from "../../phoneTable/HandLog";
import { handStatus } from "../../phoneTable/narration";
import { PhoneTable } from "../../phoneTable/PhoneTable";
import { TableSheet } from "../../phoneTable/TableSheet";
import { tableWords } from "../../phoneTable/wording";
import { preferences } from "../../play/preferences";
import { ActionButton, Button, chips, classes, Signed, useObservable } from "../../ui";
import type { BoardProps } from "../board";
import { NetChips } from "./NetChips";
import { type OnlineScene, sceneOf } from "./scene";
import { useMoves } from "./useMoves";
import { useTimeOut } from "./useTimeOut";
import { t } from "./wording";
import "./problems";
import "./holdem.css";

type TableProps = Omit<BoardProps, "position"> & { position: HoldemPosition };

function Status({ scene, position, view, now }: TableProps & { scene: OnlineScene }) {
  if (scene.stage === "run_out") return null;
  if (scene.stage === "playing") return <>{handStatus(scene)}</>;
  if (position.hand === position.hands) return <>{t("lastHand")}</>;
  return (
    <>
      {t("nextHand")} <Countdown toMs={view.deadline_ms} now={now} />
    </>
  );
}

function Progress({ position: { hand, hands, setup }, timedOut }: { position: HoldemPosition; timedOut?: string }) {
  const blinds = `${chips(setup?.small_blind ?? 0)}/${chips(setup?.big_blind ?? 0)}`;
  return (
    <p class="holdem-progress">
      <strong>{t("progress", { hand, hands })}</strong>
      {!timedOut && <small>{t("blinds", { blinds })}</small>}
      <small class="holdem-timed-out" role="status">
        {timedOut && tableWords(timedOut === "check" ? "timedOutChecking" : "timedOutFolding")}
      </small>
    </p>
  );
}

function Table(props: TableProps) {
  const { view, position, seat, act } = props;
  const scene = sceneOf(view, position, seat, props.now());
  useRedrawAt(scene.changesAtMs, props.now);
  // After an outage the turn starts in the future, and its clock stands until then.
  const now = () => Math.max(props.now(), view.turn_started_at_ms);
  const { onMove, sentMove } = useMoves(act, scene);
  const choice = useAhead(scene, onMove);
  const timedOut = useTimeOut(scene, !!sentMove, view.moved_at_ms);
  const [isCovered, setCovered] = useState(false);
  const hasFourColours = useObservable(preferences.fourColours);
  const own = act && seat ? scene.seats[0] : undefined;
  const tiles = <NetChips scene={scene} isCompact />;
  const standings = (
    <>
      <NetChips scene={scene} />
      <small>{t("fullStacks", { stack: position.stack })}</small>
    </>
  );
  return (
    <div class={classes("holdem dark", !own && "holdem-watched", hasFourColours && "four-colours")}>
      <div class="holdem-top">
        <Progress {...{ position, timedOut }} />
        {own && (
          <Button size="small" onClick={() => setCovered(true)}>
            {t("net")} <Signed value={own.net} />
          </Button>
        )}
      </div>
      <div class="game">
        <PhoneTable
          {...{ scene, now }}
          standings={
            <>
              <h2>{t("netChips")}</h2>
              {standings}
            </>
          }
          openTurn={choice.ahead || sentMove ? undefined : scene.turn}
          standingsLabel={t("netChips")}
        >
          {own ? (
            <Dock
              {...{ scene, choice, sentMove, onMove, isCovered }}
              isAbsent={own.isAbsent}
              onReturn={() => act?.("return")}
              between={tiles}
              status={<Status {...props} {...{ scene, now }} />}
            />
          ) : (
            <div class="dock">{tiles}</div>
          )}
        </PhoneTable>
      </div>
      {own && isCovered && (
        <TableSheet title={t("netChips")} {...{ scene, now }} onClose={() => setCovered(false)}>
          {standings}
          {!own.isAbsent && (
            <ActionButton onClick={async () => setCovered(!(await act?.("sit_out")))}>{t("sitOut")}</ActionButton>
          )}
          <HandLog scene={scene} />
        </TableSheet>
      )}
    </div>
  );
}

/** The phone table of a duplicate session, fed by an online game (O10). */
export function HoldemTable({ position: { holdem }, ...props }: BoardProps) {
  return holdem ? <Table {...props} position={holdem} /> : null;
}
