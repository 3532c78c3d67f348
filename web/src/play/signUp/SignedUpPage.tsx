import { useEffect } from "preact/hooks";
import type { SignUpStanding } from "../../api/generated/sign_ups";
import { Button, Loaded, navigate, useObservable, words } from "../../ui";
import { isUnknownLink, VoidLink } from "../arrival/OpenLink";
import { passes } from "../arrival/passes";
import { Welcome } from "../arrival/Welcome";
import { formPath, type KeptSignUp, keepSignUp, signUps, signUpsFor } from "./kept";
import { OwnSignUp, useOwnSignUp } from "./OwnSignUp";
import { SignUpForm } from "./SignUpForm";

const t = words({
  awaiting_approval: ["Awaiting approval", "等待批准"],
  awaiting_approvalHow: [
    "The director has your sign-up. The answer will show here.",
    "裁判长已收到你的报名，结果会显示在这里。",
  ],
  waiting: ["Number {position} on the waiting list", "候补第 {position} 位"],
  waitingHow: ["When a place comes free, it goes to the first who waits.", "一有空出的名额，就按顺序递补。"],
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
  again: ["Sign up again", "重新报名"],
  show: ["Show {name}", "查看 {name}"],
  event: ["The event’s page", "赛事主页"],
});

function Headline({ standing }: { standing: SignUpStanding }) {
  const { status, name, position } = standing;
  if (status === "unspecified") return null;
  return (
    <section class="headline stack">
      <p>
        <bdi>{name}</bdi>
      </p>
      <h2 aria-live="polite">{t(status, { position })}</h2>
      <p>{t(`${status}How`)}</p>
    </section>
  );
}

function Standing({ kept }: { kept: KeptSignUp }) {
  const { event_id, code } = kept;
  const load = useOwnSignUp(kept);
  const own = load.data;
  const others = signUpsFor(event_id).filter((one) => one.code !== code);
  const isGone = ["withdrawn", "cleared"].includes(own?.standing?.status ?? "");
  // Not if it would take the seat from another device, nor on one that has signed several people up.
  const isOwnPhone = !own?.opened || passes.value.some((pass) => pass.code === code);
  const goesOn = own?.has_page && !isGone && !others.length && isOwnPhone;
  useEffect(() => {
    if (goesOn) navigate(`/${event_id}/${code}`, { replace: true });
  }, [goesOn]);
  useEffect(() => {
    if (own?.standing && own.standing.name !== kept.name) keepSignUp({ ...kept, name: own.standing.name });
    if (own) document.title = own.event_name;
  }, [own]);
  if (isUnknownLink(load.error)) return <VoidLink />;
  return (
    <Welcome title={own?.event_name ?? kept.name}>
      <Loaded load={load}>
        {(own) => (
          <>
            {own.standing && <Headline standing={own.standing} />}
            {own.has_page && !isGone && (
              <Button kind="primary" href={`#/${event_id}/${code}`}>
                {t("ownPage")}
              </Button>
            )}
            <OwnSignUp link={kept} own={own} reload={load.reload} isExpected />
            <Button href={`#${formPath(event_id)}`}>{t(isGone ? "again" : "another")}</Button>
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
