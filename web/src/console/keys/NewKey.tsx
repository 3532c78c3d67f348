import { useState } from "preact/hooks";
import { call } from "../../api";
import { createApiKey } from "../../api/generated/api_keys";
import type { EventSummary } from "../../api/generated/events";
import { Button, CheckField, CopyField, Form, Notice, SelectField, TextField, words } from "../../ui";
import { useAccount } from "../parts/Frame";
import { useFields, useRequestId } from "../parts/forms";
import { SCOPES, scopeHint, scopeName } from "./scopes";

const t = words({
  name: ["Name", "名称"],
  nameHint: ["Of the system that will use it. Audit trails show it.", "使用此密钥的系统名称，会显示在审计记录中。"],
  scopes: ["What it may do", "权限范围"],
  readOnly: ["Only read, and change nothing", "只读，不能做任何修改"],
  events: ["Only for these events", "仅限这些赛事"],
  everything: ["The whole federation", "整个协会"],
  another: ["Add an event…", "添加赛事…"],
  heldHint: [
    "A key for chosen events cannot reach the register or seasons, nor create or delete events.",
    "限定赛事的密钥不能访问会员名册和赛季，也不能创建或删除赛事。",
  ],
  remove: ["{name} ×", "{name} ×"],
  expires: ["Expires", "到期时间"],
  never: ["Never", "永不过期"],
  days: ["After {count} {count|day|days}", "{count} 天后"],
  make: ["Make the key", "生成密钥"],
  key: ["API key", "API 密钥"],
  once: [
    "Copy the key now: it is not shown again. Keep it as you would a password.",
    "请现在复制密钥，之后不再显示。请像保管密码一样保管它。",
  ],
  tryIt: ["To try it, put it in EVENHAND_API_KEY and run:", "试用方法：把密钥存入 EVENHAND_API_KEY，然后运行："],
});

const DAY_MS = 86_400_000;
const LIFETIMES_DAYS = [1, 7, 30, 90, 365];

interface NewKeyProps {
  events: EventSummary[];
  /** By the server's clock. */
  nowMs: number;
  onDone: () => void;
}

export function NewKey({ events, nowMs, onDone }: NewKeyProps) {
  const { federation_id } = useAccount();
  const request_id = useRequestId();
  const [secret, setSecret] = useState("");
  const [{ days, ...values }, field] = useFields({
    name: "",
    scopes: ["results"],
    event_ids: [] as string[],
    days: 0,
    read_only: false,
  });
  if (secret) return <Secret secret={secret} />;
  const submit = async () => {
    const expires_at_ms = days && nowMs + days * DAY_MS;
    setSecret((await call(createApiKey, { federation_id, request_id, expires_at_ms, ...values })).secret);
    onDone();
  };
  const choose = (scope: string, isOn: boolean) =>
    field("scopes").onChange(isOn ? [...values.scopes, scope] : values.scopes.filter((one) => one !== scope));
  return (
    <Form onSubmit={submit} submitLabel={t("make")} disabled={!values.scopes.length}>
      <TextField label={t("name")} hint={t("nameHint")} maxLength={200} {...field("name")} required />
      <fieldset>
        <legend>{t("scopes")}</legend>
        <div class="halves">
          {SCOPES.map((scope) => (
            <CheckField
              key={scope}
              label={scopeName(scope)}
              hint={scopeHint(scope)}
              value={values.scopes.includes(scope)}
              onChange={(isOn) => choose(scope, isOn)}
            />
          ))}
        </div>
      </fieldset>
      <CheckField label={t("readOnly")} {...field("read_only")} />
      <div class="halves">
        <ChosenEvents events={events} {...field("event_ids")} />
        <SelectField
          label={t("expires")}
          options={[[0, t("never")], ...LIFETIMES_DAYS.map((count) => [count, t("days", { count })] as const)]}
          {...field("days")}
        />
      </div>
    </Form>
  );
}

function ChosenEvents(props: { events: EventSummary[]; value: string[]; onChange: (ids: string[]) => void }) {
  const { events, value, onChange } = props;
  const others = events.filter((event) => !value.includes(event.event_id));
  return (
    <div class="stack">
      <SelectField
        key={value.length}
        label={t("events")}
        hint={value.length ? t("heldHint") : undefined}
        value=""
        onChange={(id) => id && onChange([...value, id])}
        options={[
          ["", t(value.length ? "another" : "everything")],
          ...others.map((event) => [event.event_id, event.name] as const),
        ]}
      />
      <div class="row">
        {events
          .filter((event) => value.includes(event.event_id))
          .map(({ event_id, name }) => (
            <Button key={event_id} size="small" onClick={() => onChange(value.filter((id) => id !== event_id))}>
              {t("remove", { name })}
            </Button>
          ))}
      </div>
    </div>
  );
}

function Secret({ secret }: { secret: string }) {
  return (
    <div class="stack">
      <Notice tone="good">{t("once")}</Notice>
      <CopyField label={t("key")} text={secret} />
      <p>{t("tryIt")}</p>
      <code>{`curl -H "Authorization: Bearer $EVENHAND_API_KEY" ${location.origin}/api/v1/me`}</code>
    </div>
  );
}
