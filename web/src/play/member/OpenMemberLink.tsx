import type { MemberPage } from "../../api/generated/member_links";
import { navigate, ProblemNotice, useLoad, words } from "../../ui";
import { useRetrying } from "../arrival/OpenLink";
import { isFinal } from "../arrival/passes";
import { Welcome } from "../arrival/Welcome";
import { isVoid, memberPath, openMember, takeMemberSeat } from "./links";

const t = words({
  opening: ["Opening your link…", "正在打开你的链接…"],
  notOpened: ["Your link could not be opened", "无法打开你的链接"],
  voidLink: ["This link does not work", "此链接已失效"],
  askDirector: [
    "It may have been replaced. Ask a director for your new member’s link. Your results are kept.",
    "链接可能已被更换。请向裁判长索取新的会员链接，你的成绩都会保留。",
  ],
});

export function VoidMemberLink() {
  return (
    <Welcome title={t("voidLink")}>
      <p class="muted">{t("askDirector")}</p>
    </Welcome>
  );
}

/** The event that the link was handed out for, until that is over; or else the only one that is on. */
function eventToEnter({ events }: MemberPage, handedOutFor?: string): string | undefined {
  const open = events.flatMap(({ event, has_page }) => (has_page && event && event.status !== "finished" ? event : []));
  const live = open.filter((event) => event.status === "live");
  const named = open.find((event) => event.event_id === handedOutFor);
  return (named ?? (live.length === 1 ? live[0] : undefined))?.event_id;
}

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
  if (isVoid(opening.error)) return <VoidMemberLink />;
  return (
    <Welcome title={t(isFinal(opening.error) ? "notOpened" : "opening")}>
      <ProblemNotice error={opening.error} onRetry={opening.reload} />
    </Welcome>
  );
}
