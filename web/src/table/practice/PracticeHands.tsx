// A practice hand on each game's own controls.
import { words } from "../../ui";
import type { Hand } from "../betting/hand";
import { settle } from "../betting/pots";
import { HandStep } from "../meet/HandStep";
import type { Entry } from "../meet/replay";
import { SidePots } from "../meet/SidePots";
import { UndoEntry } from "../meet/UndoEntry";
import { actionOf } from "../play/commands";
import { HandControls } from "../play/HandControls";
import { HandTable } from "../play/HandTable";
import { useHandNotes } from "../play/handNotes";
import { KeyButton } from "../play/keys";
import { ResultList } from "../play/ResultList";
import { TableLayout, UndoButton } from "../play/TableLayout";
import { playedLine, tapLine } from "../play/wording";
import { DealerCall } from "./DealerCall";
import { type Drill, progressOf, SCRIPTS, withEntered, withNextHand } from "./drill";
import { replayPractice } from "./freezeOutScript";
import { type Call, SEATS } from "./script";

const t = words({
  hand: ["Practice hand {hand} of {hands}", "练习第 {hand} 手（共 {hands} 手）"],
  player: ["Player {letter}", "选手 {letter}"],
  result: ["Result", "结果"],
  confirm: ["Confirm", "确认"],
});

const ACTION_SECONDS = 45;

interface PracticeHandProps {
  drill: Drill;
  showsKeys: boolean;
  onChange: (drill: Drill) => void;
}

function usePracticeHand({ game, handIndex, calledAtMs, startedAtMs }: Drill) {
  return {
    title: t("hand", { hand: handIndex + 1, hands: SCRIPTS[game].length }),
    names: Object.fromEntries([..."ABCDEF"].map((letter, index) => [index + 1, t("player", { letter })])),
    clock: { seconds: ACTION_SECONDS, endsAtMs: calledAtMs + ACTION_SECONDS * 1000 },
    notes: useHandNotes(`${startedAtMs}/${handIndex}`),
  };
}

function Dealer({ hand, call, ...props }: { hand: Hand; call?: Call; isAstray: boolean; showsKeys: boolean }) {
  const street = hand.log.slice(0, call?.start).filter(({ kind }) => kind === "deal").length;
  if (call) return <DealerCall {...props} call={call} street={street} />;
  return (
    <div class="dealer-call">
      <strong>{t("result")}</strong>
    </div>
  );
}

export function DuplicateHand({ drill, showsKeys, onChange }: PracticeHandProps) {
  const { title, names, clock, notes } = usePracticeHand(drill);
  const scripted = SCRIPTS.duplicate[drill.handIndex];
  if (!scripted) return null;
  const progress = progressOf(scripted, drill.entered);
  const { hand } = progress;
  const results = progress.call ? undefined : settle(hand, [scripted.winners]);
  const enter = (entered: Drill["entered"]) => onChange(withEntered(drill, entered, Date.now()));
  const [last, tap] = [hand.log.at(-1), notes.lastTap(hand)];
  const undo = () => enter(drill.entered.slice(0, -(tap?.length ?? 1)));
  return (
    <>
      <Dealer {...progress} showsKeys={showsKeys} />
      <TableLayout
        title={title}
        setup={scripted.setup}
        table={<HandTable seatCount={SEATS} names={names} hand={hand} cards={scripted} results={results} />}
        tools={<UndoButton last={tap ? tapLine(tap) : last && playedLine(last)} onUndo={undo} />}
      >
        {results ? (
          <>
            <ResultList names={names} results={results} />
            <KeyButton
              kind="primary"
              size="large"
              shortcut="Enter"
              onClick={() => onChange(withNextHand(drill, Date.now()))}
            >
              {t("confirm")}
            </KeyButton>
          </>
        ) : (
          <HandControls
            {...{ hand, names, clock, notes }}
            onActions={(actions) => enter([...drill.entered, ...actions])}
          />
        )}
      </TableLayout>
    </>
  );
}

export function FreezeOutHand({ drill, showsKeys, onChange }: PracticeHandProps) {
  const { title, names, clock, notes } = usePracticeHand(drill);
  const scripted = SCRIPTS.freeze_out[drill.handIndex];
  const current = scripted && replayPractice(scripted.seating, drill.entered);
  if (!current) return null;
  const progress = progressOf(scripted, drill.entered);
  // One tap can make several entries before the page is drawn again.
  let latest = drill;
  const enter = (entry: Entry) => {
    const action = actionOf(entry);
    if (action) latest = withEntered(latest, [...latest.entered, { ...action, cards: entry.cards }], Date.now());
    else if (entry.kind === "undo") latest = withEntered(latest, latest.entered.slice(0, -1), Date.now());
    else if (!progress.call) latest = withNextHand(latest, Date.now());
    onChange(latest);
  };
  const queue = { enter };
  return (
    <>
      <Dealer {...progress} showsKeys={showsKeys} />
      <TableLayout
        title={title}
        setup={scripted.setup}
        table={<HandTable seatCount={SEATS} names={names} {...current} idle={!!current.results} />}
        pots={<SidePots hand={current.hand} />}
        tools={<UndoEntry {...{ queue, notes }} current={drill.entered.length ? current : undefined} />}
      >
        <HandStep key={drill.handIndex} {...{ queue, current, names, clock, notes }} />
      </TableLayout>
    </>
  );
}
