import { useState } from "preact/hooks";
import { call } from "../../api";
import type { Event } from "../../api/generated/events";
import { clearSignUps, restoreSignUps, type SignUpStanding } from "../../api/generated/sign_ups";
import { ActionButton, CheckField, Form, Loaded, Notice, SelectField, TextField, useLoad, words } from "../../ui";
import { LongTable } from "../parts/LongTable";
import { fromWallClock, venueTime } from "../parts/zonedTime";
import type { People, Person } from "./people";

const t = words({
  what: [
    "It spares whoever is approved, paid, checked in or on the entry list, and members who used their own link. Places go to those who wait. You can bring the cleared back, but their contact details are erased.",
    "已批准、已缴费、已签到、已列入名单的人，以及使用会员链接报名的人不会被清除。空出的名额由候补递补。清除后可以恢复，但联系方式会被删除。",
  ],
  since: ["Signed up since", "报名时间不早于"],
  sinceHint: ["Empty for any time.", "留空则不限时间。"],
  from: ["From", "来源"],
  anywhere: ["Any address", "任何网络地址"],
  address: ["One address: {count} sign-ups, such as {name}", "同一网络地址：{count} 份报名，如 {name}"],
  hall: ["Everyone on one Wi-Fi shares an address.", "同一 Wi-Fi 下的所有人共用一个地址。"],
  list: ["Would be cleared", "将被清除"],
  name: ["Name", "姓名"],
  when: ["Signed up", "报名时间"],
  keep: ["Keep", "保留"],
  nobody: ["Nobody matches.", "没有符合条件的报名。"],
  clear: ["Clear {count} {count|sign-up|sign-ups}", "清除 {count} 份报名"],
  cleared: ["{count} cleared on {time}.", "{time} 清除了 {count} 份报名。"],
  restore: ["Bring them back", "恢复"],
});

const ADDRESSES_OFFERED = 20;

function busiestAddresses(people: Person[]): [string, string][] {
  const groups = new Map<string, { count: number; name: string }>();
  for (const { address_group, name, entered } of people) {
    if (address_group && !entered)
      groups.set(address_group, { name, count: 1 + (groups.get(address_group)?.count ?? 0) });
  }
  const busiest = [...groups].sort(([, one], [, other]) => other.count - one.count).slice(0, ADDRESSES_OFFERED);
  return busiest.map(([group, facts]) => [group, t("address", facts)]);
}

export function ClearForm({ event, people, onDone }: { event: Event; people: Person[]; onDone: () => void }) {
  const zone = event.details?.time_zone || "UTC";
  const [addresses] = useState(() => busiestAddresses(people));
  const [since, setSince] = useState("");
  const [address_group, setAddress] = useState("");
  const [spared_ids, setSpared] = useState<string[]>([]);
  const filter = { event_id: event.event_id, since_ms: since ? fromWallClock(since, zone) : 0, address_group };
  const preview = useLoad(() => call(clearSignUps, { ...filter, preview: true }), [filter]);
  const count = preview.data?.cleared.filter((one) => !spared_ids.includes(one.player_id)).length ?? 0;
  const clear = () => call(clearSignUps, { ...filter, spared_ids, through: preview.data?.through }).then(onDone);
  const keep = ({ player_id }: SignUpStanding) => (
    <CheckField
      label={t("keep")}
      value={spared_ids.includes(player_id)}
      onChange={(isOn) => setSpared(isOn ? [...spared_ids, player_id] : spared_ids.filter((id) => id !== player_id))}
    />
  );
  return (
    <div class="stack">
      <p>{t("what")}</p>
      <TextField type="datetime-local" label={t("since")} hint={t("sinceHint")} value={since} onChange={setSince} />
      <SelectField
        label={t("from")}
        hint={t("hall")}
        options={[["", t("anywhere")], ...addresses]}
        value={address_group}
        onChange={setAddress}
      />
      <Form onSubmit={clear} submitLabel={t("clear", { count })} submitKind="danger" disabled={!count} />
      <Loaded load={preview}>
        {({ cleared }) => (
          <LongTable
            label={t("list")}
            rows={cleared}
            rowKey={(one) => one.player_id}
            searchText={(one) => one.name}
            empty={t("nobody")}
            columns={[
              { title: t("name"), cell: (one) => <bdi>{one.name}</bdi> },
              { title: t("when"), cell: (one) => venueTime(one.signed_up_at_ms, zone) },
              { title: t("keep"), cell: keep },
            ]}
          />
        )}
      </Loaded>
    </div>
  );
}

export function Clearings({ event, listed, reload }: { event: Event; listed: People; reload: () => void }) {
  const restore = (clearing: number) => (
    <ActionButton
      size="small"
      onClick={() => call(restoreSignUps, { event_id: event.event_id, clearing }).then(reload)}
    >
      {t("restore")}
    </ActionButton>
  );
  return (
    <>
      {listed.clearings.map(({ clearing, at_ms, count }) => (
        <Notice key={clearing} tone="neutral" actions={restore(clearing)}>
          {t("cleared", { count, time: venueTime(at_ms, event.details?.time_zone) })}
        </Notice>
      ))}
    </>
  );
}
