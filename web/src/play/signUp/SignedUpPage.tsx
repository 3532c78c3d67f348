import { useEffect } from "preact/hooks";
import type { SignUpStanding } from "../../api/generated/sign_ups";
import { ActionButton, Button, Loaded, navigate, useObservable, words } from "../../ui";
import { isUnknownLink, VoidLink } from "../arrival/OpenLink";
import { passes } from "../arrival/passes";
import { Welcome } from "../arrival/Welcome";
import { linkOf, memberPath, takeMemberSeat } from "../member/links";
import { currentSignUps, formPath, type KeptSignUp, keepSignUp, noteSignUp, signUps, signUpsFor } from "./kept";
import { hasGone, OwnSignUp, useOwnSignUp } from "./OwnSignUp";
import { SignUpForm } from "./SignUpForm";

const t = words({
  awaiting_approval: ["Awaiting approval", "等待批准"],
  awaiting_approvalHow: [
    "The director has your sign-up. The answer will show here.",
    "裁判长已收到你的报名，结果会显示在这里。",
  ],
  waiting: ["Number {position} on the waiting list", "候补第 {position} 位"],
  waitingHow: ["When a place comes free, it goes to the first on the list.", "一有空出的名额，就按顺序递补。"],
  in: ["You have a place", "报名成功"],
  inHow: ["Check in when you arrive.", "请在到场后签到。"],
  reserve: ["You are a reserve", "你是替补选手"],
  reserveHow: ["The director will call on you if a place comes free.", "有空位时，裁判长会通知你。"],
  declined: ["Your sign-up was turned down", "你的报名未获批准"],
  declinedHow: ["Have a word with the director.", "请与裁判长联系。"],
  withdrawn: ["You have withdrawn", "你已取消报名"],
  withdrawnHow: ["You can sign up again while sign-up is open.", "报名截止前，你可以重新报名。"],
  no_show: ["The draw was made without you", "抽签时你未到场"],
  no_showHow: ["If you are here now, go to the desk.", "如果你已到场，请前往签到处。"],
  cleared: ["Your sign-up was removed", "你的报名已被清除"],
  clearedHow: [
    "It came among a flood of false ones. Sign up again, or ask the director to bring it back.",
    "它与大量虚假报名一并被清除。请重新报名，或请裁判长恢复。",
  ],
  ownPage: ["Go to your page", "进入我的页面"],
  another: ["Sign someone else up", "为其他人报名"],
  memberPage: ["My member’s page", "我的会员页面"],
  show: ["Show {name}", "查看 {name}"],
  event: ["The event’s page", "赛事主页"],
});

export const standingTitle = ({ status, position }: SignUpStanding) =>
  status === "unspecified" ? "" : t(status, { position });

function Headline({ standing }: { standing: SignUpStanding }) {
  const { status, name } = standing;
  if (status === "unspecified") return null;
  return (
    <section class="headline stack">
      <p>
        <bdi>{name}</bdi>
      </p>
      <h2 aria-live="polite">{standingTitle(standing)}</h2>
      {!(status === "in" && standing.checked_in_at_ms) && <p>{t(`${status}How`)}</p>}
    </section>
  );
}

function Standing({ kept }: { kept: KeptSignUp }) {
  const { event_id, code } = kept;
  const load = useOwnSignUp(kept);
  const own = load.data;
  const others = currentSignUps(event_id).filter((one) => one.code !== code);
  const member = kept.member_id ? linkOf(kept.member_id) : undefined;
  const isGone = hasGone(own);
  const isVoid = isUnknownLink(load.error);
  const goToPage = async (options?: { replace: boolean }) => {
    if (member) await takeMemberSeat(member, event_id);
    navigate(member ? `/${event_id}` : `/${event_id}/${code}`, options);
  };
  // Not if it would take the seat from another device, nor on one that has signed several people up.
  const holdsSeat = passes.value.some(
    (pass) => pass.event_id === event_id && pass.player_id === own?.standing?.player_id,
  );
  const isOwnPhone = !own?.opened || holdsSeat;
  const goesOn = own?.has_page && !isGone && !others.length && isOwnPhone;
  useEffect(() => {
    // If it fails, the button is there, and shows why.
    if (goesOn) goToPage({ replace: true }).catch(() => {});
  }, [goesOn]);
  useEffect(() => {
    if (own) document.title = own.event_name;
    if (isVoid) noteSignUp(kept, { isGone: true });
  }, [own, isVoid]);
  if (isVoid) return <VoidLink />;
  return (
    <Welcome title={own?.event_name ?? kept.name}>
      <Loaded load={load}>
        {(own) => (
          <>
            {own.standing && <Headline standing={own.standing} />}
            {own.has_page && !isGone && (
              <ActionButton kind="primary" onClick={() => goToPage()}>
                {t("ownPage")}
              </ActionButton>
            )}
            <OwnSignUp link={kept} own={own} reload={load.reload} isExpected />
            {member && <Button href={`#${memberPath(member)}`}>{t("memberPage")}</Button>}
            {!isGone && <Button href={`#${formPath(event_id)}`}>{t("another")}</Button>}
            {others.map((other) => (
              <Button key={other.code} onClick={() => keepSignUp(other)}>
                {t("show", { name: other.name })}
              </Button>
            ))}
            {own.public_url && <Button href={own.public_url}>{t("event")}</Button>}
          </>
        )}
      </Loaded>
    </Welcome>
  );
}

export function SignedUpPage({ eventId }: { eventId: string }) {
  useObservable(signUps);
  const kept = signUpsFor(eventId).at(-1);
  return kept ? <Standing key={kept.code} kept={kept} /> : <SignUpForm eventId={eventId} />;
}
