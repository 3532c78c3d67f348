import { useState } from "preact/hooks";
import { call } from "../api";
import { type CustodyEntry, listTrays, setSpares } from "../api/generated/card_room";
import { type Column, DataTable, dateAndTime, Form, Loaded, NumberField, Panel, useLoad, words } from "../ui";
import { SessionChoice, SetChoice, useChosenSet } from "./choices";
import { common, type SessionProps, sessionOf, stepNames } from "./room";
import { Trays } from "./Trays";

const t = words({
  title: ["Custody of the trays", "牌盒交接"],
  log: ["Custody log", "交接记录"],
  empty: ["Nothing is logged for this session yet.", "本场还没有记录。"],
  trays: ["Trays", "牌盒"],
  count: ["{count} trays", "{count} 个牌盒"],
  note: ["Note", "备注"],
  spares: ["Spare copies of each deck", "每副牌的备用份数"],
  save: ["Save", "保存"],
});

const REFRESH_MS = 10_000;
const TRAYS_SHOWN = 3;

function TrayIds({ ids }: { ids: string[] }) {
  if (ids.length <= TRAYS_SHOWN) return <div class="free-text">{ids.join(", ")}</div>;
  return (
    <details class="free-text">
      <summary>{t("count", { count: ids.length })}</summary>
      {ids.join(", ")}
    </details>
  );
}

export function CustodyPage(props: SessionProps) {
  const { room, session } = props;
  const [dealSet, setDealSet] = useChosenSet(props, "custody");
  const load = useLoad(
    () => call(listTrays, { ...sessionOf(props), deal_set: dealSet }),
    [dealSet, session.replacements.length],
    REFRESH_MS,
  );
  const columns: Column<CustodyEntry>[] = [
    { title: common("when"), cell: ({ stamp }) => dateAndTime(stamp?.at_ms ?? 0) },
    { title: common("who"), cell: ({ stamp }) => stamp?.actor_name },
    { title: common("what"), cell: ({ step }) => stepNames(step) },
    { title: t("trays"), cell: ({ tray_ids }) => <TrayIds ids={tray_ids} /> },
    { title: t("note"), cell: ({ note }) => <div class="free-text">{note}</div> },
  ];
  return (
    <>
      <div class="row">
        <h1 class="grow">{t("title")}</h1>
        <SessionChoice {...props} page="custody" />
        <SetChoice session={session} value={dealSet} onChange={setDealSet} />
      </div>
      <Loaded load={load}>
        {({ trays, withdrawn, log, spares }) => (
          <>
            <Trays key={dealSet} {...props} trays={trays} withdrawn={withdrawn} onLogged={load.reload} />
            <Panel title={t("log")}>
              <DataTable label={t("log")} columns={columns} rows={[...log].reverse()} empty={t("empty")} />
            </Panel>
            {room.isCardRoom && session.stage !== "closed" && (
              <Spares key={`spares-${spares}`} {...props} saved={spares} onSaved={load.reload} />
            )}
          </>
        )}
      </Loaded>
    </>
  );
}

function Spares(props: SessionProps & { saved: number; onSaved: () => void }) {
  const [spares, setCount] = useState(props.saved);
  const submit = async () => {
    await call(setSpares, { ...sessionOf(props), spares });
    props.onSaved();
  };
  return (
    <Panel>
      <Form onSubmit={submit} submitLabel={t("save")} submitKind="plain" disabled={spares === props.saved}>
        <div class="row">
          <NumberField label={t("spares")} value={spares} onChange={setCount} min={0} max={100} />
        </div>
      </Form>
    </Panel>
  );
}
