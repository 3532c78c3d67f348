import { useState } from "preact/hooks";
import { callOpen, credential } from "../../api";
import { type Account, acceptInvitation, inspectInvitation } from "../../api/generated/accounts";
import { Form, Loaded, navigate, Panel, Shell, TextField, useLoad, words } from "../../ui";
import { useNewPassword } from "./NewPassword";

const t = words({
  title: ["Your account", "你的账号"],
  invited: [
    "{name}, you are invited to {federation}. Choose a user name and a password.",
    "{name}，{federation} 邀请你加入。请设置用户名和密码。",
  ],
  reset: ["{name}, choose a new password.", "{name}，请设置新密码。"],
  username: ["User name", "用户名"],
  submit: ["Save and sign in", "保存并登录"],
});

/** Serves a password reset too. */
export function InvitationPage({ token }: { token: string }) {
  const invitation = useLoad(() => callOpen(inspectInvitation, { token }), [token]);
  return (
    <Shell title={t("title")} width="narrow">
      <h1>{t("title")}</h1>
      <Loaded load={invitation}>{({ account }) => account && <Acceptance token={token} account={account} />}</Loaded>
    </Shell>
  );
}

function Acceptance({ token, account }: { token: string; account: Account }) {
  const [username, setUsername] = useState(account.username);
  const [passwordFields, password] = useNewPassword();
  const { name, federation_name: federation } = account;
  const isReset = account.username !== "";
  const submit = async () => {
    const accepted = await callOpen(acceptInvitation, { token, username, password: password() });
    credential.set(accepted.credential);
    navigate("/", { replace: true });
  };
  return (
    <Panel>
      <Form onSubmit={submit} submitLabel={t("submit")}>
        <p>{isReset ? t("reset", { name }) : t("invited", { name, federation })}</p>
        <TextField
          label={t("username")}
          value={username}
          onChange={setUsername}
          autoComplete="username"
          disabled={isReset}
          required
        />
        {passwordFields}
      </Form>
    </Panel>
  );
}
