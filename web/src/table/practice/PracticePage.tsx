import { useEffect } from "preact/hooks";
import { Button, CheckField, Notice, Panel, SelectField, Shell, words } from "../../ui";
import { currentPass } from "../pass";
import { KeyButton } from "../play/keys";
import { useNote } from "../play/notes";
import { DEALER_PACE_MS, type Drill, type Game, newDrill, SCRIPTS, scoreOf } from "./drill";
import { DuplicateHand, FreezeOutHand } from "./PracticeHands";
import "./practice.css";

const t = words({
  title: ["Practice", "练习"],
  about: [
    "A scripted dealer calls {hands} hands. Enter each call as you would at a table, by key or by touch. Nothing is sent.",
    "模拟发牌员会宣布 {hands} 手牌。请像在牌桌上一样，用按键或触屏录入每一次宣布。练习内容不会发送。",
  ],
  game: ["Game", "项目"],
  duplicate: ["Duplicate", "复式赛"],
  freeze_out: ["Freeze-out: cards and side pots", "淘汰制锦标赛：录牌与边池"],
  showKeys: ["Show which keys to press", "提示应按的键"],
  start: ["Start", "开始"],
  again: ["Practise again", "再练一次"],
  leave: ["Leave practice", "退出练习"],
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

export function PracticePage() {
  const ownGame = currentPass()?.format === "freeze_out" ? "freeze_out" : "duplicate";
  const [game, setGame] = useNote<Game>("game", ownGame, ownGame);
  const [drill, setDrill] = useNote<Drill | undefined>("drill", game, undefined);
  const [showsKeys, setShowsKeys] = useNote("shows-keys", "", true);
  // A reload goes on with the run, and leaving ends it.
  useEffect(() => () => setDrill(undefined), []);
  const scripted = drill && SCRIPTS[game][drill.handIndex];
  const PracticeHand = game === "freeze_out" ? FreezeOutHand : DuplicateHand;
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
        <PracticeHand {...{ drill, showsKeys }} onChange={setDrill} />
      ) : (
        <>
          <h1>{t("title")}</h1>
          <Panel>
            {drill ? <Score drill={drill} /> : <p>{t("about", { hands: SCRIPTS[game].length })}</p>}
            <SelectField<Game>
              label={t("game")}
              value={game}
              onChange={setGame}
              options={[
                ["duplicate", t("duplicate")],
                ["freeze_out", t("freeze_out")],
              ]}
            />
            <CheckField label={t("showKeys")} value={showsKeys} onChange={setShowsKeys} />
            {/* No key after a run: the Enter that confirms its last hand is easily pressed twice. */}
            <KeyButton
              kind="primary"
              size="large"
              shortcut={drill ? undefined : "Enter"}
              onClick={() => setDrill(newDrill(game, Date.now()))}
            >
              {t(drill ? "again" : "start")}
            </KeyButton>
          </Panel>
        </>
      )}
    </Shell>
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
