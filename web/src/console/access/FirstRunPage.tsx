import { callOpen, credential } from "../../api";
import { setUp } from "../../api/generated/accounts";
import { audience, Form, Notice, navigate, Panel, Shell, TextField, words } from "../../ui";
import { useFields } from "../parts/forms";
import { useNewPassword } from "./NewPassword";

const t = words({
  title: ["Welcome to Evenhand", "欢迎使用 Evenhand"],
  intro: [
    "Make the first account. It runs this platform and invites everyone else.",
    "请创建第一个账号。它管理本平台，并邀请其他人。",
  ],
  name: ["Your name", "你的姓名"],
  username: ["User name", "用户名"],
  federation: ["Federation or club", "协会或俱乐部"],
  myClub: ["My club", "我的俱乐部"],
  federationHint: [
    "You become its administrator. Empty it if you only host other federations.",
    "你将成为它的管理员。如果只为其他协会提供平台，请清空此项。",
  ],
  submit: ["Create the account", "创建账号"],
  waiting: [
    "There is no account yet. Open the set-up link that Evenhand printed when it started.",
    "还没有任何账号。请打开 Evenhand 启动时显示的设置链接。",
  ],
});

export function FirstRunPage({ token }: { token: string }) {
  const [typed, field] = useFields<{ name: string; username?: string; federation_name?: string }>({ name: "" });
  // A newcomer need type only a name and a password.
  const values = { username: typed.name.trim().toLowerCase(), federation_name: t("myClub"), ...typed };
  const [passwordFields, password] = useNewPassword();
  const submit = async () => {
    const made = await callOpen(setUp, { token, ...values, password: password() });
    navigate("/", { replace: true });
    credential.set(made.credential);
  };
  return (
    <Shell title={t("title")} width="narrow">
      <h1>{t("title")}</h1>
      <p>{t("intro")}</p>
      <Panel>
        <Form onSubmit={submit} submitLabel={t("submit")}>
          <TextField label={t("name")} {...field("name")} autoComplete="name" required />
          <TextField
            label={t("federation")}
            hint={`${t("federationHint")} ${audience("atOnce")}`}
            {...field("federation_name")}
            value={values.federation_name}
          />
          <TextField
            label={t("username")}
            {...field("username")}
            value={values.username}
            autoComplete="username"
            required
          />
          {passwordFields}
        </Form>
      </Panel>
    </Shell>
  );
}

export function AwaitingSetup() {
  return (
    <Shell title={t("title")} width="narrow">
      <h1>{t("title")}</h1>
      <Notice>{t("waiting")}</Notice>
    </Shell>
  );
}
