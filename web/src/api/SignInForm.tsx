import { useState } from "preact/hooks";
import { Button, Form, Panel, Shell, TextField, words } from "../ui";
import { signIn } from "./generated/accounts";
import { callOpen } from "./http";
import { credential, signOut } from "./staff";

const t = words({
  signIn: ["Sign in", "登录"],
  signOut: ["Sign out", "退出登录"],
  username: ["User name", "用户名"],
  password: ["Password", "密码"],
  atTable: ["Working at a table? Join it with its code", "在牌桌工作？用牌桌代码加入"],
});

export function SignInForm() {
  const [username, setUsername] = useState("");
  const [password, setPassword] = useState("");
  const submit = async () => credential.set((await callOpen(signIn, { username, password })).credential);
  return (
    <Form onSubmit={submit} submitLabel={t("signIn")}>
      <TextField label={t("username")} value={username} onChange={setUsername} autoComplete="username" required />
      <TextField
        label={t("password")}
        value={password}
        onChange={setPassword}
        type="password"
        autoComplete="current-password"
        required
      />
    </Form>
  );
}

/** What a staff app draws while `useSignedIn()` is false. */
export function SignInPage() {
  return (
    <Shell title={t("signIn")} width="narrow">
      <h1>{t("signIn")}</h1>
      <Panel>
        <SignInForm />
      </Panel>
      <a href="/table/">{t("atTable")}</a>
    </Shell>
  );
}

export function SignOutButton() {
  return (
    <Button kind="quiet" size="small" onClick={signOut}>
      {t("signOut")}
    </Button>
  );
}
