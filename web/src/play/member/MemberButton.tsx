import { claimMemberLink } from "../../api/generated/member_links";
import { ActionButton, Button, navigate, useObservable, words } from "../../ui";
import { usePlayer } from "../player";
import { linkOf, memberLinks, memberPath, openMember, takeMemberSeat } from "./links";

const t = words({
  page: ["My member’s page", "我的会员页面"],
  claim: ["Keep my link for future events", "保留我的链接，供以后的赛事使用"],
});

/** From an event's page to the member's own. One who came by a link to this event alone gets the member's. */
export function MemberButton() {
  const { connection, page } = usePlayer();
  useObservable(memberLinks);
  if (!page.member_id) return null;
  const held = linkOf(page.member_id);
  if (held) return <Button href={`#${memberPath(held)}`}>{t("page")}</Button>;
  const claim = async () => {
    const url = (await connection.call(claimMemberLink, {})).link?.url ?? "";
    const [federationId = "", code = ""] = url.split("#/member/")[1]?.split("/") ?? [];
    const { link } = await openMember(federationId, code);
    // So that forgetting the member on this device forgets this seat too.
    await takeMemberSeat(link, connection.pass.event_id);
    navigate(memberPath(link));
  };
  return <ActionButton onClick={claim}>{t("claim")}</ActionButton>;
}
