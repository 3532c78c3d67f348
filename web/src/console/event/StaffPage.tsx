import { useState } from "preact/hooks";
import { call, callOpen, credential, Refusal } from "../../api";
import {
  grantRole,
  inviteStaff,
  issueToken,
  type ListAccountsResponse,
  listAccounts,
  listStaff,
  removeRole,
  type StaffMember,
} from "../../api/generated/accounts";
import { exchange } from "../../api/http";
import { DataTable, Form, Loaded, Notice, Panel, PlayerName, SelectField, useLoad, words } from "../../ui";
import { AccountBadges } from "../hosting/AccountsPage";
import { InviteForm } from "../hosting/Invite";
import { Heading, useAccount } from "../parts/Frame";
import { useFollowing } from "../parts/following";
import { AskButton, DialogButton, ReasonField, useFields } from "../parts/forms";
import { BetweenSessions } from "../parts/playing";
import { nameOf, term } from "../wording/terms";
import type { EventProps } from "./tabs";

const t = words({
  title: ["Staff", "工作人员"],
  intro: [
    "The federation’s administrators direct all its events. Only they can give the card-room role, which sees unplayed cards. Recorders and dealers need no account: see Devices.",
    "协会管理员可以执裁所有赛事。备牌室角色能看到未打的牌，只有管理员可以授予。记录员和发牌员不需要账号，见“设备”。",
  ],
  invite: ["Invite someone new", "邀请新成员"],
  grant: ["Give a role", "授予角色"],
  account: ["Account", "账号"],
  choose: ["Choose…", "请选择…"],
  none: ["Nobody has been given a role yet.", "还没有授予任何角色。"],
  removal: ["{name} loses this role: {role}.", "{name} 将不再担任：{role}。"],
  both: [
    "This person would both direct and see unplayed cards. That is for an event with no other staff, and needs a reason.",
    "此人将同时担任裁判长并能看到未打的牌。这只适用于没有其他工作人员的赛事，且须写明理由。",
  ],
});

export function StaffPage({ event }: EventProps) {
  const { event_id } = event;
  const listed = useFollowing(
    event,
    useLoad(() => call(listStaff, { event_id }), []),
  );
  const rows = (staff: StaffMember[]) =>
    staff.flatMap(({ account, roles }) => (account ? roles.map((role) => ({ account, role })) : []));
  const removal = ({ account, role }: ReturnType<typeof rows>[number]) =>
    !(account.admin && role === "director") && (
      <AskButton
        size="small"
        label={term("remove")}
        ask={false}
        explanation={t("removal", { name: account.name, role: nameOf(role) })}
        onSubmit={() => call(removeRole, { event_id, account_id: account.account_id, role })}
        onDone={listed.reload}
      />
    );
  return (
    <>
      <Heading title={t("title")}>
        <DialogButton label={t("grant")}>
          {(close) => <Grant event={event} reload={() => [close(), listed.reload()]} />}
        </DialogButton>
        <DialogButton kind="primary" label={t("invite")}>
          {() => (
            <BetweenSessions event={event}>
              <Invite event={event} reload={listed.reload} />
            </BetweenSessions>
          )}
        </DialogButton>
      </Heading>
      <p>{t("intro")}</p>
      <Panel>
        <Loaded load={listed}>
          {({ staff }) => (
            <DataTable
              label={t("title")}
              rows={rows(staff)}
              rowKey={(row) => row.account.account_id + row.role}
              empty={t("none")}
              columns={[
                { title: term("name"), cell: (row) => <PlayerName name={row.account.name} /> },
                { title: term("role"), cell: (row) => nameOf(row.role) },
                { title: term("status"), cell: (row) => <AccountBadges account={row.account} /> },
                { title: term("actions"), cell: removal },
              ]}
            />
          )}
        </Loaded>
      </Panel>
    </>
  );
}

function RoleField(props: { value: string; onChange: (role: string) => void }) {
  const roles = useAccount().admin ? ["director", "card_room"] : ["director"];
  return <SelectField label={term("role")} options={roles.map((role) => [role, nameOf(role)] as const)} {...props} />;
}

function Invite({ event: { event_id }, reload }: EventProps) {
  const [role, setRole] = useState("director");
  return (
    <InviteForm invite={(name, request_id) => call(inviteStaff, { event_id, name, request_id, role })} onDone={reload}>
      <RoleField value={role} onChange={setRole} />
    </InviteForm>
  );
}

/** The request names no event, but only in that event's token is a director a director. */
async function accountsOf(federation_id: string, event_id: string): Promise<ListAccountsResponse> {
  const { token } = await callOpen(issueToken, { credential: credential.value, event_id });
  return exchange(listAccounts, { federation_id }, (response) => response.json(), { token });
}

function Grant({ event: { event_id, federation_id }, reload }: EventProps) {
  const accounts = useLoad(() => accountsOf(federation_id, event_id), []);
  const [values, field] = useFields({ account_id: "", role: "director", reason: "" });
  const [warnedOf, setWarnedOf] = useState("");
  const choice = values.account_id + values.role;
  const hold_both = warnedOf === choice;
  const submit = async () => {
    try {
      await call(grantRole, { event_id, ...values, hold_both });
      reload();
    } catch (error) {
      if (hold_both || !(error instanceof Refusal) || error.code !== "holds_both_roles") throw error;
      setWarnedOf(choice);
    }
  };
  return (
    <Loaded load={accounts}>
      {({ accounts: all }) => (
        <Form onSubmit={submit} submitLabel={t("grant")}>
          <SelectField
            label={t("account")}
            options={[
              ["", t("choose")],
              ...all.filter((one) => !one.disabled).map((one) => [one.account_id, one.name] as const),
            ]}
            {...field("account_id")}
            required
          />
          <RoleField {...field("role")} />
          {hold_both && <Notice tone="warning">{t("both")}</Notice>}
          {hold_both && <ReasonField {...field("reason")} />}
        </Form>
      )}
    </Loaded>
  );
}
