import { useState } from "preact/hooks";
import { call } from "../../api";
import { listMemberHistory } from "../../api/generated/members";
import { DataTable, Loaded, Panel, useLoad, words } from "../../ui";
import { auditColumns } from "../event/AuditPage";
import { useAccount } from "../parts/Frame";
import { useReloading } from "../parts/following";
import { Pager } from "../parts/LongTable";
import { memberTerm } from "./wording";

const t = words({ none: ["Nothing has been recorded.", "还没有记录。"] });

const PAGE = 25;

/** Of one member, or of the whole register. It loads again when `news` changes. */
export function History({ memberId, news }: { memberId?: string; news: unknown }) {
  const { federation_id } = useAccount();
  const [offset, setOffset] = useState(0);
  const history = useReloading(
    news,
    useLoad(
      () => call(listMemberHistory, { federation_id, member_id: memberId, offset, limit: PAGE }),
      [memberId, offset],
    ),
  );
  return (
    <Panel title={memberTerm("history")}>
      <Loaded load={history}>
        {({ entries, total }) => (
          <>
            <DataTable label={memberTerm("history")} rows={entries} columns={auditColumns()} empty={t("none")} />
            <Pager offset={offset} size={PAGE} total={total} onChange={setOffset} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
