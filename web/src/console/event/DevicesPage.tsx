import { useState } from "preact/hooks";
import { call } from "../../api";
import {
  cancelPass,
  type DevicePass,
  type JoinCode,
  listPasses,
  makeJoinCodes,
  replaceJoinCode,
} from "../../api/generated/passes";
import { Badge, Button, dateAndTime, Loaded, NumberField, Panel, PlayerName, useLoad, words } from "../../ui";
import { eventLink, reachable, useQuery } from "../parts/addresses";
import { Heading } from "../parts/Frame";
import { AskButton } from "../parts/forms";
import { usesDecks } from "../parts/kinds";
import { LongTable } from "../parts/LongTable";
import { LoopbackWarning } from "../parts/network";
import { BetweenSessions, usePlaysNow } from "../parts/playing";
import { ScanCode } from "../parts/ScanCode";
import { codesInUse } from "../print/TableCards";
import { nameOf, term } from "../wording/terms";
import type { EventProps } from "./tabs";

const t = words({
  title: ["Devices", "设备"],
  cards: ["Print table cards", "打印桌卡"],
  join: ["Join a device to a table", "让设备加入牌桌"],
  how: [
    "Scan the code for the device’s job, or open {address} and type it. A new recorder takes over from the old one, even in mid-hand.",
    "扫描对应岗位的二维码，或打开 {address} 输入代码。新的记录设备会接替旧设备，一手牌进行中也可以。",
  ],
  displayHow: [
    "A tablet in the middle of a table can show its board and pot. Scan the code, or open {address} and type it. Players use their own links.",
    "放在桌子中央的平板可以显示公共牌和底池。扫描二维码，或打开 {address} 输入代码。选手使用各自的链接。",
  ],
  replace: ["Replace the code", "更换代码"],
  replaceHint: [
    "The printed code stops working. Devices that have joined carry on.",
    "已打印的代码将失效。已加入的设备不受影响。",
  ],
  joined: ["Devices that have joined", "已加入的设备"],
  none: ["No device has joined yet.", "还没有设备加入。"],
  device: ["Device", "设备"],
  when: ["Joined", "加入时间"],
  revoke: ["Revoke", "吊销"],
  revoked: ["Revoked", "已吊销"],
  revokeHint: [
    "This device is locked out at once. The code it joined with is replaced, so its table needs a new card.",
    "这台设备立即被锁定。它加入时使用的代码会被更换，因此该桌需要新的桌卡。",
  ],
});

const REFRESH_MS = 5000;

const postOf = ({ table, role }: JoinCode | DevicePass) => `${term("tableN", { table })} · ${nameOf(role)}`;

export function DevicesPage({ event }: EventProps) {
  const { event_id } = event;
  const playsNow = usePlaysNow(event);
  const made = useLoad(async () => !playsNow && call(makeJoinCodes, { event_id }), [playsNow]);
  const listed = useLoad(() => call(listPasses, { event_id }), [!!made.data], REFRESH_MS);
  const [table, setTable] = useState(Number(useQuery().get("table")) || 1);
  const codes = codesInUse(event, listed.data?.codes ?? []);
  return (
    <>
      <Heading title={t("title")}>
        <Button href={eventLink(event_id, "print/cards")}>{t("cards")}</Button>
      </Heading>
      <Panel title={t("join")}>
        <BetweenSessions event={event}>
          <Loaded load={made}>
            {() => (
              <>
                <LoopbackWarning url={codes[0]?.url} />
                <p>
                  {t(usesDecks(event) ? "how" : "displayHow", {
                    address: reachable(codes[0]?.url ?? "/table/").split("#")[0] ?? "",
                  })}
                </p>
                <div class="short-field">
                  <NumberField
                    label={term("table")}
                    value={table}
                    onChange={setTable}
                    min={1}
                    max={codes.at(-1)?.table}
                  />
                </div>
                <div class="thirds">
                  {codes
                    .filter((code) => code.table === table)
                    .map((code) => (
                      <Code key={code.role} eventId={event_id} code={code} reload={listed.reload} />
                    ))}
                </div>
              </>
            )}
          </Loaded>
        </BetweenSessions>
      </Panel>
      <Panel title={t("joined")}>
        <Loaded load={listed}>
          {({ passes }) => <Passes eventId={event_id} passes={passes} reload={listed.reload} />}
        </Loaded>
      </Panel>
    </>
  );
}

function Code({ eventId, code, reload }: { eventId: string; code: JoinCode; reload: () => void }) {
  return (
    <ScanCode title={nameOf(code.role)} url={code.url} role={code.role}>
      <code>{code.code}</code>
      <AskButton
        size="small"
        label={t("replace")}
        title={term("about", { action: t("replace"), subject: postOf(code) })}
        ask={false}
        explanation={t("replaceHint")}
        onSubmit={() => call(replaceJoinCode, { event_id: eventId, code: code.code })}
        onDone={reload}
      />
    </ScanCode>
  );
}

function Passes({ eventId, passes, reload }: { eventId: string; passes: DevicePass[]; reload: () => void }) {
  const revocation = (pass: DevicePass) =>
    pass.revoked ? (
      <Badge tone="danger">{t("revoked")}</Badge>
    ) : (
      <AskButton
        size="small"
        label={t("revoke")}
        title={term("about", { action: t("revoke"), subject: postOf(pass) })}
        explanation={t("revokeHint")}
        onSubmit={(reason) => call(cancelPass, { event_id: eventId, pass_id: pass.pass_id, reason })}
        onDone={reload}
      />
    );
  return (
    <LongTable
      label={t("joined")}
      rows={passes.filter((pass) => pass.role !== "player").sort((one, other) => one.table - other.table)}
      rowKey={(row) => row.pass_id}
      searchText={(row) => `${term("tableN", row)} ${nameOf(row.role)} ${row.device_name}`}
      empty={t("none")}
      columns={[
        { title: term("table"), cell: (row) => row.table },
        { title: term("role"), cell: (row) => nameOf(row.role) },
        { title: t("device"), cell: (row) => <PlayerName name={row.device_name} /> },
        { title: t("when"), cell: (row) => dateAndTime(row.joined_at_ms) },
        { title: term("actions"), cell: revocation },
      ]}
    />
  );
}
