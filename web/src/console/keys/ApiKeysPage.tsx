import { call } from "../../api";
import { type ApiKey, listApiKeys, revokeApiKey } from "../../api/generated/api_keys";
import { type EventSummary, listEvents } from "../../api/generated/events";
import { Badge, dateAndTime, Loaded, Panel, PlayerName, useLoad, words } from "../../ui";
import { auditColumns } from "../event/AuditPage";
import { Frame, useAccount } from "../parts/Frame";
import { AskButton, DialogButton } from "../parts/forms";
import { LongTable } from "../parts/LongTable";
import { term } from "../wording/terms";
import { NewKey } from "./NewKey";
import { scopeName } from "./scopes";

const t = words({
  title: ["API keys", "API 密钥"],
  intro: [
    "A key lets one of the federation’s own systems, such as its website, use Evenhand without anyone’s password. No key sees unplayed cards or players’ links, or manages accounts.",
    "协会自己的系统（例如网站）可以凭密钥使用 Evenhand，无需任何人的密码。密钥看不到未打的牌和选手链接，也不能管理账号。",
  ],
  docs: ["What each route needs", "各接口所需的权限"],
  make: ["New key", "新建密钥"],
  none: ["There are no keys yet.", "还没有密钥。"],
  name: ["Name", "名称"],
  madeBy: ["Made by {name}", "由 {name} 创建"],
  may: ["What it may do", "权限范围"],
  readOnly: ["Read-only", "只读"],
  only: ["Only for: {events}", "仅限：{events}"],
  deleted: ["a deleted event", "已删除的赛事"],
  lastUsed: ["Last used", "最近使用"],
  never: ["Never", "从未使用"],
  live: ["Active", "有效"],
  until: ["Until {time}", "有效期至 {time}"],
  expired: ["Expired", "已过期"],
  revoked: ["Revoked", "已吊销"],
  revoke: ["Revoke", "吊销"],
  revokeHint: [
    "The key stops working at once, and for good. What it has changed stays.",
    "密钥立即永久失效。它此前所做的修改保持不变。",
  ],
  history: ["History", "变更记录"],
  historyHint: [
    "A key’s use of a route is listed once an hour at most. What it changes in an event is in that event’s audit trail.",
    "同一密钥对同一接口的使用每小时最多记录一次。它对赛事所做的修改见该赛事的审计记录。",
  ],
});

const REFRESH_MS = 30_000;

export function ApiKeysPage() {
  const { federation_id } = useAccount();
  const load = useLoad(
    async () => {
      const [ring, listed] = await Promise.all([
        call(listApiKeys, { federation_id }),
        call(listEvents, { federation_id }),
      ]);
      return { ...ring, events: listed.events.flatMap(({ event }) => event ?? []) };
    },
    [],
    REFRESH_MS,
  );
  const { data, reload } = load;
  const make = data && (
    <DialogButton kind="primary" label={t("make")} wide>
      {() => <NewKey events={data.events} nowMs={data.now_ms} onDone={reload} />}
    </DialogButton>
  );
  return (
    <Frame title={t("title")} actions={make}>
      <p>
        {t("intro")} <a href="/docs">{t("docs")}</a>
      </p>
      <Loaded load={load}>
        {({ keys, history, events, now_ms }) =>
          keys.length ? (
            <>
              <Panel>
                <Keys keys={keys} events={events} nowMs={now_ms} reload={reload} />
              </Panel>
              <Panel title={t("history")}>
                <small>{t("historyHint")}</small>
                <LongTable label={t("history")} rows={history} columns={auditColumns()} />
              </Panel>
            </>
          ) : (
            <p class="empty">{t("none")}</p>
          )
        }
      </Loaded>
    </Frame>
  );
}

const isLive = (key: ApiKey, nowMs: number) => !key.revoked && !(key.expires_at_ms && key.expires_at_ms <= nowMs);

function Keys(props: { keys: ApiKey[]; events: EventSummary[]; nowMs: number; reload: () => void }) {
  const { federation_id } = useAccount();
  const { keys, events, nowMs } = props;
  const eventName = (id: string) => events.find((event) => event.event_id === id)?.name ?? t("deleted");
  const name = (key: ApiKey) => (
    <>
      <PlayerName name={key.name} />
      <small class="line">{t("madeBy", { name: key.made?.actor_name ?? "" })}</small>
    </>
  );
  const may = ({ scopes, event_ids, read_only }: ApiKey) => (
    <div class="prose-cell">
      {scopes.map((scope) => scopeName.find(scope) ?? scope).join(" · ")}
      {read_only && <small class="line">{t("readOnly")}</small>}
      {event_ids.length > 0 && (
        <small class="line">{t("only", { events: event_ids.map(eventName).join(" · ") })}</small>
      )}
    </div>
  );
  const revoke = (key: ApiKey) =>
    isLive(key, nowMs) && (
      <AskButton
        size="small"
        label={t("revoke")}
        title={term("about", { action: t("revoke"), subject: key.name })}
        explanation={t("revokeHint")}
        optional
        onSubmit={(reason) => call(revokeApiKey, { federation_id, key_id: key.key_id, reason })}
        onDone={props.reload}
      />
    );
  return (
    <LongTable
      label={t("title")}
      rows={[...keys].sort((one, other) => Number(isLive(other, nowMs)) - Number(isLive(one, nowMs)))}
      rowKey={(key) => key.key_id}
      searchText={(key) => key.name}
      columns={[
        { title: t("name"), cell: name },
        { title: t("may"), cell: may },
        { title: t("lastUsed"), cell: (key) => (key.last_used_at_ms ? dateAndTime(key.last_used_at_ms) : t("never")) },
        { title: term("status"), cell: (key) => <Status apiKey={key} nowMs={nowMs} /> },
        { title: term("actions"), cell: revoke },
      ]}
    />
  );
}

function Status({ apiKey, nowMs }: { apiKey: ApiKey; nowMs: number }) {
  if (!isLive(apiKey, nowMs)) return <Badge tone="danger">{t(apiKey.revoked ? "revoked" : "expired")}</Badge>;
  const { expires_at_ms } = apiKey;
  return <Badge tone="good">{expires_at_ms ? t("until", { time: dateAndTime(expires_at_ms) }) : t("live")}</Badge>;
}
