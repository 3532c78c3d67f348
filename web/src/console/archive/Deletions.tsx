import { call } from "../../api";
import { type Deletion, listDeletions } from "../../api/generated/archive";
import { Badge, type Column, DataTable, dateAndTime, PlayerName, useLoad, words } from "../../ui";
import { DialogButton } from "../parts/forms";

const t = words({
  title: ["Deleted events", "已删除的赛事"],
  event: ["Event", "赛事"],
  when: ["When", "时间"],
  who: ["Who", "操作人"],
  reason: ["Reason", "理由"],
  export: ["Its export’s fingerprint", "导出文件指纹"],
  none: ["Not exported", "未导出"],
  unfinished: ["Still being deleted", "正在删除"],
});

const FINGERPRINT_SHOWN = 12;

export function Deletions({ federationId }: { federationId: string }) {
  const deletions = useLoad(() => call(listDeletions, { federation_id: federationId }), []).data?.deletions;
  if (!deletions?.length) return null;
  const title = (row: Deletion) => (
    <>
      <PlayerName name={row.name} wrap /> {!row.finished && <Badge tone="warning">{t("unfinished")}</Badge>}
    </>
  );
  const columns: Column<Deletion>[] = [
    { title: t("event"), cell: title },
    { title: t("when"), cell: (row) => dateAndTime(row.stamp?.at_ms ?? 0) },
    { title: t("who"), cell: (row) => <PlayerName name={row.stamp?.actor_name ?? ""} /> },
    { title: t("reason"), cell: (row) => row.reason },
    {
      title: t("export"),
      cell: (row) => (row.fingerprint ? `${row.fingerprint.slice(0, FINGERPRINT_SHOWN)}…` : t("none")),
    },
  ];
  return (
    <DialogButton label={t("title")} kind="quiet" wide>
      {() => <DataTable label={t("title")} columns={columns} rows={deletions} />}
    </DialogButton>
  );
}
