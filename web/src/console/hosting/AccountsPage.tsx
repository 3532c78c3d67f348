import { useState } from "preact/hooks";
import { call } from "../../api";
import {
  type Account,
  type Invitation,
  inviteAccount,
  listAccountHistory,
  listAccounts,
  resetPassword,
  updateAccount,
} from "../../api/generated/accounts";
import { Badge, CheckField, Form, Loaded, Panel, PlayerName, TextField, useLoad, words } from "../../ui";
import { auditColumns } from "../event/AuditPage";
import { Frame, useAccount } from "../parts/Frame";
import { DialogButton, useFields } from "../parts/forms";
import { LongTable } from "../parts/LongTable";
import { valueAt } from "../setup/settings";
import { nameOf, term } from "../wording/terms";
import { RenameFederation } from "./FederationsPage";
import { InviteForm, OneTimeLink } from "./Invite";

const t = words({
  title: ["Accounts", "账号"],
  intro: [
    "Give someone a role in an event on that event’s Staff page.",
    "赛事中的角色请在该赛事的“工作人员”页面授予。",
  ],
  invite: ["Invite someone", "邀请成员"],
  adminHint: ["Creates and directs every event, and manages the accounts.", "可以创建并执裁所有赛事，并管理账号。"],
  username: ["User name", "用户名"],
  invited: ["Invited", "已邀请"],
  disabled: ["Disabled", "已停用"],
  disabledHint: ["Cannot sign in.", "不能登录。"],
  edit: ["Edit", "修改"],
  reset: ["New link", "新链接"],
  resetHint: [
    "Makes a one-time link with which {name} chooses a password. Any earlier link stops working.",
    "生成一次性链接，供 {name} 设置密码。之前的链接随即失效。",
  ],
  makeLink: ["Make the link", "生成链接"],
  history: ["History", "变更记录"],
});

export function AccountsPage() {
  const { federation_id, federation_name } = useAccount();
  const listed = useLoad(
    () => Promise.all([call(listAccounts, { federation_id }), call(listAccountHistory, { federation_id })]),
    [],
  );
  const actions = (
    <>
      <RenameFederation federation={{ federation_id, name: federation_name }} onDone={listed.reload} />
      <DialogButton kind="primary" label={t("invite")}>
        {() => <InviteAccount onDone={listed.reload} />}
      </DialogButton>
    </>
  );
  return (
    <Frame title={t("title")} actions={actions}>
      <p>{t("intro")}</p>
      <Loaded load={listed}>
        {([{ accounts }, { entries }]) => (
          <>
            <Panel>
              <Accounts accounts={accounts} reload={listed.reload} />
            </Panel>
            <Panel title={t("history")}>
              <LongTable label={t("history")} rows={[...entries].reverse()} columns={auditColumns()} />
            </Panel>
          </>
        )}
      </Loaded>
    </Frame>
  );
}

function Accounts({ accounts, reload }: { accounts: Account[]; reload: () => void }) {
  const actions = (account: Account) => (
    <div class="row">
      <DialogButton size="small" label={t("edit")} title={account.name}>
        {(close) => <EditAccount account={account} onDone={() => [close(), reload()]} />}
      </DialogButton>
      <DialogButton size="small" label={t("reset")}>
        {() => <NewLink account={account} onDone={reload} />}
      </DialogButton>
    </div>
  );
  return (
    <LongTable
      label={t("title")}
      rows={accounts}
      rowKey={(row) => row.account_id}
      searchText={(row) => `${row.name} ${row.username}`}
      columns={[
        { title: term("name"), cell: (row) => <PlayerName name={row.name} /> },
        { title: t("username"), cell: (row) => <PlayerName name={row.username} /> },
        { title: term("status"), cell: (row) => <AccountBadges account={row} /> },
        { title: term("actions"), cell: actions },
      ]}
    />
  );
}

export function AccountBadges({ account }: { account: Account }) {
  return (
    <span class="row">
      {account.operator && <Badge tone="info">{nameOf("operator")}</Badge>}
      {account.admin && <Badge tone="info">{nameOf("admin")}</Badge>}
      {!account.username && <Badge tone="warning">{t("invited")}</Badge>}
      {account.disabled && <Badge tone="danger">{t("disabled")}</Badge>}
    </span>
  );
}

function InviteAccount({ onDone }: { onDone: () => void }) {
  const { federation_id } = useAccount();
  const [admin, setAdmin] = useState(false);
  return (
    <InviteForm
      invite={(name, request_id) => call(inviteAccount, { federation_id, name, request_id, admin })}
      onDone={onDone}
    >
      <CheckField label={nameOf("admin")} hint={t("adminHint")} value={admin} onChange={setAdmin} />
    </InviteForm>
  );
}

function EditAccount({ account, onDone }: { account: Account; onDone: () => void }) {
  const { federation_id, account_id, name, admin, disabled } = account;
  const [shown] = useState({ name, admin, disabled });
  const [values, field] = useFields(shown);
  // Only what was touched is sent, or a new name could let in someone whom another administrator has just disabled.
  const changes = Object.fromEntries(Object.entries(values).filter(([key, value]) => value !== valueAt(shown, key)));
  return (
    <Form
      onSubmit={() => call(updateAccount, { federation_id, account_id, ...changes }).then(onDone)}
      submitLabel={term("save")}
    >
      <TextField label={term("name")} {...field("name")} required />
      <CheckField label={nameOf("admin")} hint={t("adminHint")} {...field("admin")} />
      <CheckField label={t("disabled")} hint={t("disabledHint")} {...field("disabled")} />
    </Form>
  );
}

function NewLink({ account, onDone }: { account: Account; onDone: () => void }) {
  const { federation_id, account_id, name } = account;
  const [invitation, setInvitation] = useState<Invitation>();
  if (invitation) return <OneTimeLink name={name} invitation={invitation} />;
  const submit = async () => {
    setInvitation((await call(resetPassword, { federation_id, account_id })).invitation);
    onDone();
  };
  return (
    <Form onSubmit={submit} submitLabel={t("makeLink")}>
      <p>{t("resetHint", { name })}</p>
    </Form>
  );
}
