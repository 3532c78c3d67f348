import type { MemberSignUp } from "../../api/generated/member_links";
import { describeSignUp, phaseOf, takesSignUps } from "../../signUp/summary";
import { Button, dateAndTime, navigate, useNow, words } from "../../ui";
import type { OwnLink } from "../member/links";
import { formPath, keepSignUp, noteSignUp, standingPath } from "./kept";
import { standingTitle } from "./SignedUpPage";

const t = words({
  title: ["Sign-up", "赛事报名"],
  open: ["Open", "打开"],
  signUp: ["Sign up", "报名"],
});

function Line({ link, event, standing, nowMs }: MemberSignUp & { link: OwnLink; nowMs: number }) {
  if (!event?.sign_up) return null;
  const { event_id, name, starts_at_ms } = event;
  const { phase, title, facts } = describeSignUp(event.sign_up, event.time_zone, nowMs);
  const kept = { event_id, code: link.code, name: link.name, member_id: link.member_id };
  const open = () => {
    if (standing) keepSignUp(kept);
    else noteSignUp(kept, { isGone: true });
    navigate(standing ? standingPath(event_id) : formPath(event_id));
  };
  const notes = [starts_at_ms && dateAndTime(starts_at_ms), ...(standing ? [standingTitle(standing)] : [title, facts])];
  return (
    <div class="row list-line">
      <div class="list-line-title">
        <strong>{name}</strong>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </div>
      {(standing || takesSignUps(phase)) && <Button onClick={open}>{t(standing ? "open" : "signUp")}</Button>}
    </div>
  );
}

/** On a member's page: where they have signed up, and where they can. */
export function MemberSignUps({ link, signUps }: { link: OwnLink; signUps: MemberSignUp[] }) {
  const nowMs = useNow();
  const shown = signUps.filter(
    ({ event, standing }) => standing || (event?.sign_up && phaseOf(event.sign_up, nowMs) !== "closed"),
  );
  if (!shown.length) return null;
  return (
    <section class="box stack">
      <h2>{t("title")}</h2>
      {shown.map((one) => (
        <Line key={one.event?.event_id} {...one} link={link} nowMs={nowMs} />
      ))}
    </section>
  );
}
