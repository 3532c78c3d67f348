import { useEffect, useState } from "preact/hooks";
import { type GetSignUpFormResponse, getSignUpForm, signUp } from "../../api/generated/sign_ups";
import { callOpen } from "../../api/http";
import { newId } from "../../api/ids";
import { Refusal } from "../../api/refusal";
import { describeSignUp, takesSignUps } from "../../signUp/summary";
import {
  Button,
  CheckField,
  Dialog,
  Form,
  Loaded,
  labelFields,
  Notice,
  navigate,
  remembered,
  TextField,
  useLoad,
  useObservable,
  words,
} from "../../ui";
import { isFinal } from "../arrival/passes";
import { Welcome } from "../arrival/Welcome";
import { isVoid, memberIn, type OwnLink } from "../member/links";
import { currentSignUps, type KeptSignUp, keepSignUp, signUps, standingPath } from "./kept";
import "./signUp.css";

const t = words({
  title: ["Sign up", "报名"],
  queue: ["Join the waiting list", "登记候补"],
  already: ["{name} has signed up on this device.", "{name} 已在这台设备上报名。"],
  unanswered: [
    "No answer came to the sign-up of {name}, though it may have arrived. Send it again to find out: it will not count twice.",
    "{name} 的报名没有收到回复，但可能已经送达。请再提交一次以确认，不会重复报名。",
  ],
  see: ["See where you stand", "查看报名状态"],
  asMember: ["Signing up as {name}", "以 {name} 的身份报名"],
  byLink: ["This device has your member’s link.", "这台设备上有你的会员链接。"],
  someoneElse: ["It is for someone else", "为其他人报名"],
  useLink: [
    "If you have your member’s link, open it on this device and sign up from your member’s page. Otherwise the director checks your number first.",
    "如果你有会员链接，请先在这台设备上打开，再从会员页面报名。否则须由裁判长先核对你的编号。",
  ],
  name: ["Your name", "你的姓名"],
  seenBy: ["Shown at your table and in the standings.", "会显示在牌桌和成绩榜上。"],
  club: ["Club (optional)", "俱乐部（选填）"],
  team: ["Team", "队伍"],
  teamHint: ["Spell it as your team-mates do.", "请与队友填写的队名保持一致。"],
  member_number: ["Member number", "会员编号"],
  anyNumber: ["Member number (if you have one)", "会员编号（如有）"],
  categories: ["Categories that you belong to", "你所属的组别"],
  email: ["Email (optional)", "电子邮箱（选填）"],
  phone: ["Phone (optional)", "电话（选填）"],
  private: [
    "Only the organisers see these, and you can erase them. Evenhand sends no email.",
    "仅主办方可见，你可以随时删除。Evenhand 不会发送邮件。",
  ],
  read: ["Read the conditions of contest", "阅读竞赛规程"],
  conditions: ["Conditions of contest", "竞赛规程"],
  accept: ["I accept the conditions of contest", "我接受竞赛规程"],
});

labelFields((path) => (path === "member_number" || path === "categories" ? t(path) : undefined));

const CALL_MS = 10_000;
const REFRESH_MS = 15_000;
const LONGEST_TEXT = 60;

const NONE = { eventId: "", name: "", id: "" };
/** The request that has had no answer. It outlives a reload, so that a lost answer makes no second sign-up. */
const unanswered = remembered("sign-up-request", NONE);

const unansweredName = (eventId: string) => (unanswered.value.eventId === eventId ? unanswered.value.name : "");

function Conditions({ form, onClose }: { form: GetSignUpFormResponse; onClose: () => void }) {
  // Most players' phones never need this wording.
  const load = useLoad(() => import("../../conditions/Clauses"), []);
  return (
    <Dialog title={t("conditions")} onClose={onClose}>
      <Loaded load={load}>{({ Clauses }) => form.conditions && <Clauses conditions={form.conditions} />}</Loaded>
    </Dialog>
  );
}

function showStanding(kept: KeptSignUp): void {
  keepSignUp(kept);
  navigate(standingPath(kept.event_id), { replace: true });
}

/** The member whom this device is, unless it has signed them up already. */
function memberToSignUp(eventId: string, form: GetSignUpFormResponse): OwnLink | undefined {
  const member = memberIn(form.federation_id);
  return currentSignUps(eventId).some((one) => one.member_id === member?.member_id) ? undefined : member;
}

interface FieldsProps {
  eventId: string;
  form: GetSignUpFormResponse;
  isQueue: boolean;
  reload: () => void;
}

function Fields({ eventId, form, isQueue, reload }: FieldsProps) {
  const [typed, setTyped] = useState({
    name: unansweredName(eventId),
    team: "",
    member_number: "",
    email: "",
    phone: "",
  });
  const [categories, setCategories] = useState<string[]>([]);
  const [member, setMember] = useState(() => memberToSignUp(eventId, form));
  const [accepted, setAccepted] = useState(0);
  const [isReading, setReading] = useState(false);
  const [lostName, setLostName] = useState(typed.name);
  const { categories: offered = [], members_only = false } = form.sign_up?.settings ?? {};
  const edition = form.conditions?.edition ?? 0;
  const field = (name: keyof typeof typed) => ({
    value: typed[name],
    onChange: (value: string) => setTyped((old) => ({ ...old, [name]: value })),
    maxLength: name === "email" ? 200 : LONGEST_TEXT,
  });
  const submit = async () => {
    const { email, phone, ...who } = typed;
    const name = member?.name ?? who.name.trim();
    // As when the form was open in two tabs. The server cannot say so without telling who has signed up.
    const earlier = !member && currentSignUps(eventId).find((one) => one.name.toLowerCase() === name.toLowerCase());
    if (earlier) return showStanding(earlier);
    if (unansweredName(eventId) !== name) unanswered.set({ eventId, name, id: newId() });
    const request = {
      ...{ event_id: eventId, request_id: unanswered.value.id, ...who, contact: { email, phone } },
      ...{ categories: categories.filter((one) => offered.includes(one)), conditions_edition: accepted },
      member_code: member?.code,
    };
    const { code } = await callOpen(signUp, request, { timeoutMs: CALL_MS }).catch((error) => {
      setLostName(isFinal(error) ? "" : name);
      // A slip in the form is refused before the server looks for the earlier request.
      if (error instanceof Refusal && error.status === 409) {
        unanswered.set(NONE);
        reload();
      }
      if (isVoid(error)) setMember(undefined);
      throw error;
    });
    showStanding({ event_id: eventId, code, name, member_id: member?.member_id });
    unanswered.set(NONE);
  };
  return (
    <>
      {lostName && <Notice tone="warning">{t("unanswered", { name: lostName })}</Notice>}
      <Form submitLabel={t(isQueue ? "queue" : "title")} onSubmit={submit} disabled={accepted !== edition}>
        {member ? (
          <Notice
            tone="good"
            title={t("asMember", { name: member.name })}
            actions={<Button onClick={() => setMember(undefined)}>{t("someoneElse")}</Button>}
          >
            {t("byLink")}
          </Notice>
        ) : (
          <>
            <TextField label={t("name")} hint={t("seenBy")} autoComplete="name" required {...field("name")} />
            <TextField
              label={t(members_only ? "member_number" : "anyNumber")}
              hint={members_only ? t("useLink") : undefined}
              required={members_only}
              {...field("member_number")}
            />
          </>
        )}
        {(form.needs_team || !member) && (
          <TextField
            label={t(form.needs_team ? "team" : "club")}
            hint={form.needs_team ? t("teamHint") : undefined}
            required={form.needs_team}
            {...field("team")}
          />
        )}
        {offered.length > 0 && (
          <fieldset class="stack">
            <legend>{t("categories")}</legend>
            {offered.map((one) => (
              <CheckField
                key={one}
                label={one}
                value={categories.includes(one)}
                onChange={(isOn) => setCategories(isOn ? [...categories, one] : categories.filter((c) => c !== one))}
              />
            ))}
          </fieldset>
        )}
        <TextField label={t("email")} type="email" autoComplete="email" {...field("email")} />
        <TextField label={t("phone")} type="tel" autoComplete="tel" hint={t("private")} {...field("phone")} />
        <Button onClick={() => setReading(true)}>{t("read")}</Button>
        <CheckField
          label={t("accept")}
          value={accepted === edition}
          onChange={(isOn) => setAccepted(isOn ? edition : 0)}
        />
      </Form>
      {isReading && <Conditions form={form} onClose={() => setReading(false)} />}
    </>
  );
}

export function SignUpForm({ eventId }: { eventId: string }) {
  const load = useLoad((signal) => callOpen(getSignUpForm, { event_id: eventId }, { signal }), [], REFRESH_MS);
  const { event_name = t("title"), sign_up, time_zone = "", now_ms = 0 } = load.data ?? {};
  const state = sign_up && describeSignUp(sign_up, time_zone, now_ms);
  useObservable(signUps);
  const earlier = currentSignUps(eventId).at(-1);
  useEffect(() => {
    document.title = event_name;
    if (state?.phase !== "soon") return;
    // Whoever waits for the opening must not lose their place to the next refresh.
    const timer = setTimeout(load.reload, Math.min((sign_up?.settings?.opens_at_ms ?? 0) - now_ms, REFRESH_MS));
    return () => clearTimeout(timer);
  }, [load.data]);
  return (
    <Welcome title={event_name}>
      {earlier && (
        <Notice tone="good" actions={<Button onClick={() => showStanding(earlier)}>{t("see")}</Button>}>
          {t("already", { name: earlier.name })}
        </Notice>
      )}
      <Loaded load={load}>
        {(form) =>
          state && (
            <>
              <Notice tone={state.phase === "open" ? "info" : "warning"} title={state.title}>
                {state.facts}
              </Notice>
              {/* One whose answer was lost may have taken the last place. */}
              {(takesSignUps(state.phase) || unansweredName(eventId)) && (
                <Fields eventId={eventId} form={form} isQueue={state.phase === "queue"} reload={load.reload} />
              )}
            </>
          )
        }
      </Loaded>
    </Welcome>
  );
}
