import { useState } from "preact/hooks";
import { call } from "../../api";
import { addMember, type Member, updateMember } from "../../api/generated/members";
import { Form, TextField, words } from "../../ui";
import { CategoriesField, isSameList } from "../parts/CategoriesField";
import { useAccount } from "../parts/Frame";
import { useFields, useRequestId } from "../parts/forms";
import { term } from "../wording/terms";
import { memberTerm } from "./wording";

const t = words({
  add: ["Add", "添加"],
  published: ["It is published with results, so use no phone number.", "会随成绩公布，请勿使用电话号码。"],
  given: ["If empty, the next free one is given.", "留空则自动分配。"],
});

/** Adds a member, or changes the one that it is given. */
export function MemberForm(props: { member?: Member; onDone: (member?: Member) => void }) {
  const { federation_id } = useAccount();
  const request_id = useRequestId();
  const [member] = useState(props.member);
  const { name = "", number = "", club = "", categories = [] } = member ?? {};
  const shown = { name, number, club, categories };
  const [values, field] = useFields(shown);
  // What was not touched is not sent, so that it cannot undo another administrator's change.
  const edited = (key: "name" | "number" | "club") => (values[key] === shown[key] ? undefined : values[key]);
  const save = () =>
    member
      ? call(updateMember, {
          federation_id,
          member_id: member.member_id,
          name: edited("name"),
          number: edited("number"),
          club: edited("club"),
          categories: isSameList(values.categories, categories) ? undefined : { names: values.categories },
        })
      : call(addMember, { federation_id, request_id, member: values });
  return (
    <Form onSubmit={async () => props.onDone((await save()).member)} submitLabel={member ? term("save") : t("add")}>
      <TextField label={term("name")} {...field("name")} required />
      <TextField
        label={memberTerm("number")}
        hint={member ? t("published") : `${t("given")} ${t("published")}`}
        {...field("number")}
        required={!!member}
      />
      <TextField label={memberTerm("club")} {...field("club")} />
      <CategoriesField {...field("categories")} />
    </Form>
  );
}
