import { useContext, useState } from "preact/hooks";
import { call, newId } from "../../api";
import {
  createFederation,
  type Federation,
  inviteAccount,
  listFederations,
  renameFederation,
} from "../../api/generated/accounts";
import { audience, Loaded, Panel, PlayerName, useLoad, words } from "../../ui";
import { Frame, OwnAccount } from "../parts/Frame";
import { AskButton, DialogButton } from "../parts/forms";
import { LongTable } from "../parts/LongTable";
import { term } from "../wording/terms";
import { InviteForm } from "./Invite";

const t = words({
  title: ["Federations", "协会"],
  federation: ["Federation", "协会"],
  name: ["Federation’s name", "协会名称"],
  add: ["New federation", "新建协会"],
  create: ["Create", "创建"],
  rename: ["Rename the federation", "协会改名"],
  invite: ["Invite an administrator", "邀请管理员"],
  intro: [
    "Create a federation, then invite its administrator, who manages its events and accounts.",
    "先创建协会，再邀请其管理员。协会的赛事和账号由管理员管理。",
  ],
  none: ["There is no federation yet.", "还没有协会。"],
});

export function FederationsPage() {
  const listed = useLoad(() => call(listFederations, {}), []);
  const [requestId, setRequestId] = useState(newId);
  const created = () => {
    setRequestId(newId());
    listed.reload();
  };
  const add = (
    <AskButton
      kind="primary"
      label={t("add")}
      ask={t("name")}
      hint={audience("atOnce")}
      submitLabel={t("create")}
      onSubmit={(name) => call(createFederation, { name, request_id: `${requestId}${name}`.slice(0, 100) })}
      onDone={created}
    />
  );
  const actions = (federation: Federation) => (
    <div class="row">
      <DialogButton
        size="small"
        label={t("invite")}
        title={term("about", { action: t("invite"), subject: federation.name })}
      >
        {() => (
          <InviteForm
            invite={(name, request_id) =>
              call(inviteAccount, { federation_id: federation.federation_id, name, request_id, admin: true })
            }
            onDone={listed.reload}
          />
        )}
      </DialogButton>
      <RenameFederation federation={federation} size="small" onDone={listed.reload} />
    </div>
  );
  return (
    <Frame title={t("title")} actions={add}>
      <p>{t("intro")}</p>
      <Panel>
        <Loaded load={listed}>
          {({ federations }) => (
            <LongTable
              label={t("title")}
              rows={federations}
              rowKey={(row) => row.federation_id}
              searchText={(row) => row.name}
              empty={t("none")}
              columns={[
                { title: t("federation"), cell: (row) => <PlayerName name={row.name} /> },
                { title: term("actions"), cell: actions },
              ]}
            />
          )}
        </Loaded>
      </Panel>
    </Frame>
  );
}

export function RenameFederation(props: { federation: Federation; size?: "small"; onDone: () => void }) {
  const own = useContext(OwnAccount);
  const { federation_id, name: present } = props.federation;
  return (
    <AskButton
      size={props.size}
      label={t("rename")}
      ask={t("name")}
      hint={audience("atOnce")}
      initial={present}
      submitLabel={term("save")}
      onSubmit={(name) => call(renameFederation, { federation_id, name })}
      onDone={() => {
        own.reload();
        props.onDone();
      }}
    />
  );
}
