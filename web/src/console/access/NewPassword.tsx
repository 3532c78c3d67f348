import { useState } from "preact/hooks";
import { TextField, words } from "../../ui";
import { worded } from "../wording/remarks";

const t = words({
  password: ["New password", "新密码"],
  again: ["New password again", "再次输入新密码"],
  length: ["At least 10 characters.", "至少 10 个字符。"],
  differ: ["The two passwords differ. Type them again.", "两次输入的密码不一致，请重新输入。"],
});

/** The two fields, and a function that gives the password or throws if they differ. */
export function useNewPassword() {
  const [first, setFirst] = useState("");
  const [second, setSecond] = useState("");
  const shared = { type: "password", autoComplete: "new-password", required: true } as const;
  const fields = (
    <>
      <TextField label={t("password")} hint={t("length")} value={first} onChange={setFirst} {...shared} />
      <TextField label={t("again")} value={second} onChange={setSecond} {...shared} />
    </>
  );
  const chosen = () => {
    if (first !== second) throw worded(() => t("differ"));
    return first;
  };
  return [fields, chosen] as const;
}
