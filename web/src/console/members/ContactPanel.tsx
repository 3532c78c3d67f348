import { call } from "../../api";
import { type Contact, eraseContact, getContact, setContact } from "../../api/generated/members";
import { dateAndTime, Form, Loaded, Panel, TextField, useLoad, words } from "../../ui";
import type { MemberProps } from "../extensions";
import { useReloading } from "../parts/following";
import { AskButton, DialogButton, useFields } from "../parts/forms";
import { term } from "../wording/terms";
import { memberTerm } from "./wording";

const t = words({
  title: ["Contact details", "联系方式"],
  who: [
    "Only administrators see these. They are in no export or public page.",
    "仅管理员可见，不会出现在导出文件或公开页面中。",
  ],
  none: ["None are kept.", "没有保存联系方式。"],
  erased: ["Erased on {when}.", "已于 {when} 清除。"],
  edit: ["Change the details", "修改联系方式"],
  erase: ["Erase the details", "清除联系方式"],
  erasing: [
    "The email and phone of {name}, and of anyone merged into them, are erased for good. Loading a list will not bring them back. Their name and results stay. Backups taken before now still hold the details.",
    "{name} 及已并入的会员的电子邮箱和电话将被永久清除，再次导入名单也不会恢复。姓名和成绩保留。此前的备份中仍有这些联系方式。",
  ],
});

export function ContactPanel({ federationId, member, reload }: MemberProps) {
  const about = { federation_id: federationId, member_id: member.member_id };
  const held = useReloading(
    member,
    useLoad(() => call(getContact, about), [about]),
  );
  const { email = "", phone = "" } = held.data?.contact ?? {};
  return (
    <Panel title={t("title")}>
      <Loaded load={held}>
        {() => (
          <>
            {email && <p class="prose-cell">{term("about", { action: memberTerm("email"), subject: email })}</p>}
            {phone && <p class="prose-cell">{term("about", { action: memberTerm("phone"), subject: phone })}</p>}
            {!email && !phone && (
              <p>{member.erased_at_ms ? t("erased", { when: dateAndTime(member.erased_at_ms) }) : t("none")}</p>
            )}
            <small>{t("who")}</small>
            <div class="row">
              <DialogButton label={t("edit")}>
                {(close) => (
                  <ContactForm
                    contact={{ email, phone }}
                    onSubmit={(contact) =>
                      call(setContact, { ...about, contact })
                        .then(close)
                        .then(reload)
                    }
                  />
                )}
              </DialogButton>
              <AskButton
                label={t("erase")}
                kind="danger"
                explanation={t("erasing", { name: member.name })}
                ask={false}
                onSubmit={() => call(eraseContact, about)}
                onDone={reload}
              />
            </div>
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function ContactForm({ contact, onSubmit }: { contact: Contact; onSubmit: (contact: Contact) => unknown }) {
  const [values, field] = useFields(contact);
  return (
    <Form onSubmit={() => onSubmit(values)} submitLabel={term("save")}>
      <TextField label={memberTerm("email")} {...field("email")} />
      <TextField label={memberTerm("phone")} {...field("phone")} />
    </Form>
  );
}
