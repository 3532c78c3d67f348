import type { MemberPage } from "../../api/generated/member_links";
import { Button, navigate, ProblemNotice, useLoad, useObservable, words } from "../../ui";
import { useRetrying } from "../arrival/OpenLink";
import { isFinal } from "../arrival/passes";
import { Welcome } from "../arrival/Welcome";
import { isVoid, memberLinks, memberPath, openMember, takeMemberSeat } from "./links";

const t = words({
  opening: ["Opening your link…", "正在打开你的链接…"],
  notOpened: ["Your link could not be opened", "无法打开你的链接"],
  goOn: ["Go on as {name}", "以 {name} 的身份继续"],
  voidLink: ["This link does not work", "此链接已失效"],
  askDirector: [
    "It may have been replaced. Ask a director for your new member’s link. Your results are kept.",
    "链接可能已被更换。请向裁判长索取新的会员链接，你的成绩都会保留。",
  ],
});

/** Whoever else has opened their link on this device. */
export function OtherMembers({ code }: { code: string }) {
  const others = useObservable(memberLinks).filter((link) => link.code !== code);
  return (
    <>
      {others.map((link) => (
        <Button key={link.code} href={`#${memberPath(link)}`}>
          {t("goOn", { name: link.name })}
        </Button>
      ))}
    </>
  );
}

export function VoidMemberLink({ code }: { code: string }) {
  return (
    <Welcome title={t("voidLink")}>
      <p class="muted">{t("askDirector")}</p>
      <OtherMembers code={code} />
    </Welcome>
  );
}

/** Only the event that the link was handed out for is entered without a press, until it is over. Any other
 * could be a namesake's, whose seat it would take. */
const eventToEnter = ({ events }: MemberPage, handedOutFor?: string) =>
  events.some(({ event, has_page }) => has_page && event?.event_id === handedOutFor && event?.status !== "finished")
    ? handedOutFor
    : undefined;

export function OpenMemberLink(props: { federationId: string; code: string; eventId?: string }) {
  const opening = useRetrying(
    useLoad(async (signal) => {
      const { link, page } = await openMember(props.federationId, props.code);
      const eventId = eventToEnter(page, props.eventId);
      if (eventId) await takeMemberSeat(link, eventId);
      // The code is a key to the member's seats, so it leaves the address bar and the history.
      if (!signal.aborted) navigate(eventId ? `/${eventId}` : memberPath(link), { replace: true });
    }, []),
  );
  if (isVoid(opening.error)) return <VoidMemberLink code={props.code} />;
  return (
    <Welcome title={t(isFinal(opening.error) ? "notOpened" : "opening")}>
      <ProblemNotice error={opening.error} onRetry={opening.reload} />
    </Welcome>
  );
}
