import { useEffect, useState } from "preact/hooks";
import { Client, callOpen, Refusal } from "../api";
import { joinTable } from "../api/generated/passes";
import { Button, Form, navigate, Panel, ProblemNotice, Shell, TextField, useAction, words } from "../ui";
import { postName } from "./DeviceShell";
import { choosePass, type Pass, passes } from "./pass";

const t = words({
  title: ["Join a table", "加入牌桌"],
  code: ["Code", "代码"],
  codeHint: [
    "It is on the table’s card. Or scan the card’s QR code with the camera.",
    "代码印在桌卡上，也可以用相机扫描桌卡上的二维码。",
  ],
  device: ["This device’s name (optional)", "设备名称（可选）"],
  deviceHint: ["Such as “Blue laptop”. The director sees it.", "例如“蓝色笔记本”，裁判长可以看到。"],
  join: ["Join", "加入"],
  joined: ["Already joined", "已加入的牌桌"],
  newRecorder: ["New to recording?", "第一次做记录员？"],
  practise: ["Practise with a scripted dealer", "跟随模拟发牌员练习"],
});

const tidy = (code: string) =>
  code
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "");

function enter(pass: Pass): void {
  choosePass(pass);
  navigate("/", { replace: true });
}

function isStillValid(pass: Pass): Promise<boolean> {
  return new Client(pass.credential).roles(pass.event_id).then(
    () => true,
    (error) => error instanceof Refusal && error.isTemporary,
  );
}

/** Scanning a card again leads back to the same pass, and does not look like a second device. */
async function join(typed: string, device_name: string): Promise<void> {
  const code = tidy(typed);
  const held = passes.value.find((pass) => pass.code === code);
  enter(held && (await isStillValid(held)) ? held : { ...(await callOpen(joinTable, { code, device_name })), code });
}

/** With a `scanned` code it joins at once. */
export function JoinPage({ scanned = "" }: { scanned?: string }) {
  const [code, setCode] = useState(scanned);
  const [deviceName, setDeviceName] = useState("");
  const scan = useAction(join);
  useEffect(() => {
    if (scanned) void scan.run(scanned, "");
  }, []);
  return (
    <Shell title={t("title")} width="narrow">
      <h1>{t("title")}</h1>
      {code === scanned && <ProblemNotice error={scan.error} />}
      <Panel>
        <Form submitLabel={t("join")} disabled={scan.busy} onSubmit={() => join(code, deviceName)}>
          <TextField
            label={t("code")}
            hint={t("codeHint")}
            value={code}
            onChange={setCode}
            maxLength={40}
            required
            autoFocus
          />
          <TextField
            label={t("device")}
            hint={t("deviceHint")}
            value={deviceName}
            onChange={setDeviceName}
            maxLength={60}
          />
        </Form>
      </Panel>
      {passes.value.length > 0 && (
        <Panel title={t("joined")}>
          {passes.value.map((pass) => (
            <Button key={pass.pass_id} onClick={() => enter(pass)}>
              <span class="name">
                {postName(pass)} · {pass.event_name}
              </span>
            </Button>
          ))}
        </Panel>
      )}
      <Panel title={t("newRecorder")}>
        <Button href="#/practice">{t("practise")}</Button>
      </Panel>
    </Shell>
  );
}
