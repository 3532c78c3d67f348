import { call } from "../../api";
import { cancelPass, listPasses, makeJoinCodes, replaceJoinCode } from "../../api/generated/passes";
import { Badge, dateAndTime, Loaded, Panel, PlayerName, useLoad, words } from "../../ui";
import { AskButton } from "../parts/forms";

const t = words({
  title: ["The game client’s credential", "游戏客户端的凭证"],
  how: [
    "Give this code to the host’s game client, and to nobody else: it can send results to this qualifier. The program exchanges it once for a credential.",
    "请把此代码交给主办方的游戏客户端，不要告诉其他人：凭它可以向本预选赛发送成绩。程序用它换取一次凭证即可。",
  ],
  calls: ["The calls that the program makes", "程序需要调用的接口"],
  replace: ["Replace the code", "更换代码"],
  replaceHint: [
    "The old code stops working. A program that has joined carries on.",
    "旧代码将失效。已加入的程序不受影响。",
  ],
  joined: ["joined {when}", "{when} 加入"],
  revoke: ["Revoke", "吊销"],
  revoked: ["Revoked", "已吊销"],
  revokeHint: ["This program is locked out at once, and the code is replaced.", "该程序立即被锁定，代码也会更换。"],
});

const REFRESH_MS = 10_000;

const calls = (eventId: string, code: string) =>
  [
    `POST ${location.origin}/api/v1/join {"code": "${code}"}`,
    `POST ${location.origin}/api/v1/tokens {"credential": "…"}`,
    `POST ${location.origin}/api/v1/events/${eventId}/games {"games": […]}`,
  ] as const;

export function GameClient({ eventId: event_id }: { eventId: string }) {
  const made = useLoad(() => call(makeJoinCodes, { event_id }), []);
  const listed = useLoad(() => call(listPasses, { event_id }), [!!made.data], REFRESH_MS);
  const code = listed.data?.codes[0]?.code ?? "";
  return (
    <Panel title={t("title")}>
      <p>{t("how")}</p>
      <Loaded load={made}>
        {() => (
          <div class="row">
            <code class="client-code">{code}</code>
            <AskButton
              size="small"
              label={t("replace")}
              ask={false}
              explanation={t("replaceHint")}
              onSubmit={() => call(replaceJoinCode, { event_id, code })}
              onDone={listed.reload}
            />
          </div>
        )}
      </Loaded>
      <details>
        <summary>{t("calls")}</summary>
        <ol>
          {calls(event_id, code).map((line) => (
            <li key={line}>
              <code>{line}</code>
            </li>
          ))}
        </ol>
      </details>
      {listed.data?.passes.map(({ pass_id, device_name, joined_at_ms, revoked }) => (
        <div key={pass_id} class="row">
          <PlayerName name={device_name} />
          <small class="grow">{t("joined", { when: dateAndTime(joined_at_ms) })}</small>
          {revoked ? (
            <Badge tone="danger">{t("revoked")}</Badge>
          ) : (
            <AskButton
              size="small"
              label={t("revoke")}
              explanation={t("revokeHint")}
              onSubmit={(reason) => call(cancelPass, { event_id, pass_id, reason })}
              onDone={listed.reload}
            />
          )}
        </div>
      ))}
    </Panel>
  );
}
