import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";
import { Client, Refusal } from "../../api";
import { type Live, useContest } from "../../meet/link";
import { Places } from "../../meet/Places";
import { Badge, Button, Loading, ProblemNotice, words } from "../../ui";
import { DeviceShell } from "../DeviceShell";
import { JoinAgainButton } from "../duplicate/screens/Notices";
import type { Pass } from "../pass";
import { FreezeOutScreen } from "./FreezeOutScreen";
import { BoardScreen, DouDizhuScreen } from "./GameScreens";
import "./meet-table.css";

const t = words({
  online: ["Online", "在线"],
  offline: ["Offline", "离线"],
  notStarted: ["Waiting for the director to start the final", "等待裁判长宣布开赛"],
  ready: ["This device is ready. The screen goes on by itself.", "此设备已就绪，屏幕会自动继续。"],
  finished: ["The final is over", "决赛已结束"],
  gameClient: ["This code is for the game client", "此代码供游戏客户端使用"],
  gameClientWhy: [
    "A qualifier has no tables. Revoke this device in the console, and give the new code to the program that sends the games.",
    "预选赛没有牌桌。请在控制台吊销此设备，并把新代码交给发送对局结果的程序。",
  ],
  practise: ["Practise meanwhile", "先练习一下"],
});

export type ScreenProps = Live & { pass: Pass };

function Idle({ title, text }: { title: string; text?: string }) {
  return (
    <div class="empty stack">
      <h1>{title}</h1>
      {text && <p>{text}</p>}
    </div>
  );
}

function Stage({ Screen, ...props }: ScreenProps & { Screen: FunctionComponent<ScreenProps> }) {
  const { view, pass } = props;
  if (view.decided && view.places.length) {
    return (
      <>
        <Idle title={t("finished")} />
        <Places view={view} />
      </>
    );
  }
  if (view.setup?.phase === "live") return <Screen {...props} />;
  return (
    <>
      <Idle title={t("notStarted")} text={t("ready")} />
      {pass.format === "freeze_out" && pass.role === "recorder" && (
        <p class="row meet-centred">
          <Button href="#/practice">{t("practise")}</Button>
        </p>
      )}
    </>
  );
}

const tableFor = (Screen: FunctionComponent<ScreenProps>) =>
  function ContestTable({ pass }: { pass: Pass }) {
    const client = useMemo(() => new Client(pass.credential), [pass.credential]);
    const { link, view, trouble } = useContest(client.call.bind(client), pass.event_id);
    const isShutOut = trouble instanceof Refusal && [401, 403].includes(trouble.status);
    const status = (
      <span class="link-badge">
        <Badge tone={trouble ? "warning" : "good"}>{t(trouble ? "offline" : "online")}</Badge>
      </span>
    );
    return (
      <DeviceShell pass={pass} status={status}>
        {(isShutOut || !view) && <ProblemNotice error={trouble} />}
        {isShutOut ? <JoinAgainButton pass={pass} /> : view ? <Stage {...{ Screen, view, link, pass }} /> : <Loading />}
      </DeviceShell>
    );
  };

export const MEET_TABLES = {
  freeze_out: tableFor(FreezeOutScreen),
  dou_dizhu: tableFor(DouDizhuScreen),
  knockout: tableFor(BoardScreen),
  qualifier: ({ pass }: { pass: Pass }) => (
    <DeviceShell pass={pass}>
      <Idle title={t("gameClient")} text={t("gameClientWhy")} />
    </DeviceShell>
  ),
};
