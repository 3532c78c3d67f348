import { useState } from "preact/hooks";
import { call, credential } from "../../api";
import { changePassword } from "../../api/generated/accounts";
import { Form, Notice, Panel, TextField, words } from "../../ui";
import { Frame } from "../parts/Frame";
import { useNewPassword } from "./NewPassword";

const t = words({
  title: ["Change password", "修改密码"],
  present: ["Present password", "当前密码"],
  changed: ["Your password is changed, and your other devices are signed out.", "密码已修改，你的其他设备已退出登录。"],
});

// Outside the page, which is drawn afresh for a new credential.
let credentialFromChange = "";

export function PasswordPage() {
  const [present, setPresent] = useState("");
  const [passwordFields, password] = useNewPassword();
  const submit = async () => {
    const changed = await call(changePassword, { old_password: present, new_password: password() });
    credentialFromChange = changed.credential;
    credential.set(changed.credential);
  };
  return (
    <Frame title={t("title")}>
      {credentialFromChange === credential.value && <Notice tone="good">{t("changed")}</Notice>}
      <Panel class="short-field">
        <Form onSubmit={submit} submitLabel={t("title")}>
          <TextField
            label={t("present")}
            value={present}
            onChange={setPresent}
            type="password"
            autoComplete="current-password"
            required
          />
          {passwordFields}
        </Form>
      </Panel>
    </Frame>
  );
}
