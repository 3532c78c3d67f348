import { useState } from "preact/hooks";
import { Button, CheckField, Notice, Panel, Shell, words } from "../../ui";
import { settle } from "../betting/pots";
import { HandControls } from "../play/HandControls";
import { HandTable } from "../play/HandTable";
import { KeyButton } from "../play/keys";
import { ResultList } from "../play/ResultList";
import { TableLayout, UndoButton } from "../play/TableLayout";
import { playedLine } from "../play/wording";
import { DealerCall } from "./DealerCall";
import { DEALER_PACE_MS, type Drill, newDrill, progressOf, scoreOf, withEntered, withNextHand } from "./drill";
import { SCRIPT, type ScriptedHand, SEATS } from "./script";
import "./practice.css";

const t = words({
  title: ["Practice", "练习"],
  about: [
    "A scripted dealer calls {hands} hands. Enter each call as you would at a table, by key or by touch. Nothing is sent or kept.",
    "模拟发牌员会宣布 {hands} 手牌。请像在牌桌上一样，用按键或触屏录入每一次宣布。练习内容不会发送或保存。",
  ],
  showKeys: ["Show which keys to press", "提示应按的键"],
  start: ["Start", "开始"],
  again: ["Practise again", "再练一次"],
  leave: ["Leave practice", "退出练习"],
  hand: ["Practice hand {hand} of {hands}", "练习第 {hand} 手（共 {hands} 手）"],
  player: ["Player {letter}", "选手 {letter}"],
  result: ["Result", "结果"],
  confirm: ["Confirm", "确认"],
  score: ["Score", "得分"],
  accuracy: ["Right first time", "一次录对"],
  ofCalls: ["{right} of {calls}", "{right} / {calls}"],
  speed: ["Seconds a call", "每次用时（秒）"],
  ready: ["You would keep up with a live dealer.", "你已经能跟上现场发牌员的节奏。"],
  notYet: [
    "Aim for 90. A live dealer makes a call about every {seconds} seconds.",
    "目标是 90 分。现场发牌员大约每 {seconds} 秒宣布一次。",
  ],
});

const PASS_MARK = 90;
const ACTION_SECONDS = 45;

export function PracticePage() {
  const [drill, setDrill] = useState<Drill>();
  const [showsKeys, setShowsKeys] = useState(true);
  const scripted = drill && SCRIPT[drill.handIndex];
  const leave = (
    <Button kind="quiet" size="small" href="#/">
      {t("leave")}
    </Button>
  );
  return (
    <Shell
      title={t("title")}
      context={<strong>{t("title")}</strong>}
      actions={leave}
      width={scripted ? "full" : "narrow"}
    >
      {scripted ? (
        <PracticeHand {...{ drill, scripted, showsKeys }} onChange={setDrill} />
      ) : (
        <>
          <h1>{t("title")}</h1>
          <Panel>
            {drill ? <Score drill={drill} /> : <p>{t("about", { hands: SCRIPT.length })}</p>}
            <CheckField label={t("showKeys")} value={showsKeys} onChange={setShowsKeys} />
            {/* No key after a run: the Enter that confirms its last hand is easily pressed twice. */}
            <KeyButton
              kind="primary"
              size="large"
              shortcut={drill ? undefined : "Enter"}
              onClick={() => setDrill(newDrill(Date.now()))}
            >
              {t(drill ? "again" : "start")}
            </KeyButton>
          </Panel>
        </>
      )}
    </Shell>
  );
}

interface PracticeHandProps {
  drill: Drill;
  scripted: ScriptedHand;
  showsKeys: boolean;
  onChange: (drill: Drill) => void;
}

function PracticeHand({ drill, scripted, showsKeys, onChange }: PracticeHandProps) {
  const { hand, call, isAstray } = progressOf(scripted, drill.entered);
  const names = Object.fromEntries([..."ABCDEF"].map((letter, index) => [index + 1, t("player", { letter })]));
  const results = call ? undefined : settle(hand, [scripted.winners]);
  const last = hand.log.at(-1);
  const enter = (entered: Drill["entered"]) => onChange(withEntered(drill, entered, Date.now()));
  const street = hand.log.slice(0, call?.start).filter(({ kind }) => kind === "deal").length;
  return (
    <>
      {call ? (
        <DealerCall {...{ call, street, isAstray, showsKeys }} />
      ) : (
        <div class="dealer-call">
          <strong>{t("result")}</strong>
        </div>
      )}
      <TableLayout
        title={t("hand", { hand: drill.handIndex + 1, hands: SCRIPT.length })}
        setup={scripted.setup}
        table={<HandTable seatCount={SEATS} names={names} hand={hand} cards={scripted} results={results} />}
        tools={<UndoButton last={last && playedLine(last)} onUndo={() => enter(drill.entered.slice(0, -1))} />}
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
            hand={hand}
            names={names}
            clock={{ seconds: ACTION_SECONDS, endsAtMs: drill.calledAtMs + ACTION_SECONDS * 1000 }}
            onActions={(actions) => enter([...drill.entered, ...actions])}
          />
        )}
      </TableLayout>
    </>
  );
}

function Score({ drill }: { drill: Drill }) {
  const { score, calls, mistakes, meanMs } = scoreOf(drill);
  const figures = [
    [t("score"), String(score)],
    [t("accuracy"), t("ofCalls", { right: calls - mistakes, calls })],
    [t("speed"), (meanMs / 1000).toFixed(1)],
  ];
  return (
    <>
      <dl class="score">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {score >= PASS_MARK ? (
        <Notice tone="good">{t("ready")}</Notice>
      ) : (
        <Notice>{t("notYet", { seconds: DEALER_PACE_MS / 1000 })}</Notice>
      )}
    </>
  );
}
