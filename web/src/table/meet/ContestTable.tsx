import type { ComponentChildren, FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";
import { Client } from "../../api";
import { isPassRefused, type LinkState } from "../../link/link";
import { type ContestCopy, type Live, useContest } from "../../meet/contestLink";
import { Places } from "../../meet/Places";
import { Button, Loading, ProblemNotice, useObservable, words } from "../../ui";
import { DeviceShell } from "../DeviceShell";
import { LinkBadge } from "../LinkBadge";
import { LinkNotices } from "../LinkNotices";
import type { Pass } from "../pass";
import { StoredLink } from "../StoredLink";
import { FreezeOutScreen } from "./FreezeOutScreen";
import { EMPTY_FREEZE_OUT, FreezeOutLink } from "./freezeOutLink";
import { BoardScreen, DouDizhuScreen } from "./GameScreens";
import { BoardClock } from "./gameClock/BoardClock";
import { RefusedLists, RefusedNotice } from "./RefusedMoves";
import "./meet-table.css";

const t = words({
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

export type ScreenProps = Live & { pass: Pass; isOffline: boolean };

function Idle({ title, text }: { title: string; text?: string }) {
  return (
    <div class="empty stack">
      <h1>{title}</h1>
      {text && <p>{text}</p>}
    </div>
  );
}

function Stage({ screen, ...props }: ScreenProps & Pick<FrameProps, "screen">) {
  const { view, pass } = props;
  if (view.decided && view.places.length) {
    return (
      <>
        <Idle title={t("finished")} />
        <Places view={view} />
      </>
    );
  }
  if (view.setup?.phase === "live") return screen(props);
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

interface FrameProps extends Pick<Live, "link"> {
  pass: Pass;
  state: LinkState<ContestCopy>;
  waiting?: number;
  menu?: ComponentChildren;
  notices?: ComponentChildren;
  screen: (props: ScreenProps) => ComponentChildren;
}

function Frame({ pass, link, state, waiting = 0, menu, notices, screen }: FrameProps) {
  const { trouble } = state;
  const { view } = state.copy;
  const idle = trouble ? <ProblemNotice error={trouble} /> : <Loading />;
  return (
    <DeviceShell pass={pass} status={<LinkBadge state={state} waiting={waiting} />} menu={menu}>
      <LinkNotices {...{ pass, state, waiting }} />
      {notices}
      {!isPassRefused(state) && (view ? <Stage {...{ screen, view, link, pass }} isOffline={!!trouble} /> : idle)}
    </DeviceShell>
  );
}

/** `Always` is drawn even while there is no view of the contest. */
const tableFor = (Screen: FunctionComponent<ScreenProps>, Always?: typeof BoardClock) =>
  function ContestTable({ pass }: { pass: Pass }) {
    const client = useMemo(() => new Client(pass.credential), [pass.credential]);
    const { link, state } = useContest(client, pass.event_id);
    const notices = Always && <Always pass={pass} view={state.copy.view} />;
    return <Frame {...{ pass, link, state, notices }} screen={(props) => <Screen {...props} />} />;
  };

function Recording({ pass, queue }: { pass: Pass; queue: FreezeOutLink }) {
  const state = useObservable(queue.state);
  return (
    <Frame
      {...{ pass, state }}
      link={queue}
      waiting={state.copy.waiting.length}
      menu={<RefusedLists queue={queue} />}
      notices={<RefusedNotice queue={queue} />}
      screen={(props) => <FreezeOutScreen {...props} queue={queue} />}
    />
  );
}

function FreezeOutRecorder({ pass }: { pass: Pass }) {
  return (
    <StoredLink
      pass={pass}
      empty={EMPTY_FREEZE_OUT}
      make={(copy, store) => new FreezeOutLink(new Client(pass.credential), pass.event_id, copy, store)}
    >
      {(queue) => <Recording {...{ pass, queue }} />}
    </StoredLink>
  );
}

const FreezeOutDisplay = tableFor(FreezeOutScreen);

export const MEET_TABLES = {
  freeze_out: ({ pass }: { pass: Pass }) =>
    pass.role === "recorder" ? <FreezeOutRecorder pass={pass} /> : <FreezeOutDisplay pass={pass} />,
  dou_dizhu: tableFor(DouDizhuScreen),
  knockout: tableFor(BoardScreen, BoardClock),
  qualifier: ({ pass }: { pass: Pass }) => (
    <DeviceShell pass={pass}>
      <Idle title={t("gameClient")} text={t("gameClientWhy")} />
    </DeviceShell>
  ),
};
