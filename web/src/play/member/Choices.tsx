import { useState } from "preact/hooks";
import { eraseOwnContact, hideOwnName, type MemberPage } from "../../api/generated/member_links";
import { callOpen } from "../../api/http";
import { ActionButton, Button, Dialog, words } from "../../ui";
import { forget, passes } from "../arrival/passes";
import { LinkForAnotherPhone } from "../menu/MovePhone";
import { forgetMember, memberUrl, type OwnLink } from "./links";

const t = words({
  privacy: ["Privacy", "隐私"],
  shown: ["Your name and number are on the public results pages.", "你的姓名和会员号会显示在公开成绩页上。"],
  hidden: [
    "Your name and number are on no public page. Your results still count.",
    "你的姓名和会员号不会显示在任何公开页面上，成绩照常计算。",
  ],
  hide: ["Hide me from public pages", "在公开页面上隐藏我"],
  show: ["Show me on public pages", "在公开页面上显示我"],
  showMeans: [
    "Your name and number return to the public pages, of past events too.",
    "你的姓名和会员号将重新显示在公开页面上，包括以往的赛事。",
  ],
  showNow: ["Yes, show me", "确认显示"],
  held: ["The federation has your email address or phone number.", "协会保存着你的邮箱或电话。"],
  notHeld: ["The federation’s register has no contact details of yours.", "协会的会员名册中没有你的联系方式。"],
  erase: ["Erase my contact details", "删除我的联系方式"],
  eraseMeans: [
    "Your email address and phone number are erased for good. You stay a member, with your results and this link.",
    "你的邮箱和电话将被永久删除。会员身份、成绩和此链接都会保留。",
  ],
  eraseNow: ["Yes, erase them", "确认删除"],
  link: ["Your link", "你的链接"],
  devices: [
    "It works in all your events, and has been opened on {count} {count|device|devices}. If any is not yours, or you lose one, ask a director for a new link.",
    "它适用于你参加的所有赛事，已在 {count} 台设备上打开过。如果其中有不属于你的设备，或设备丢失，请找裁判长更换链接。",
  ],
  move: ["Save it, or open it on another phone", "保存链接，或在另一部手机上打开"],
  moveHow: [
    "Keep a copy, as a browser may forget it between events, or scan it with the other phone. Show it to nobody else: whoever has it can play as you.",
    "浏览器可能会清除记录，请自行保存一份，或用另一部手机扫码。请勿给他人看：拿到它的人可以用你的身份比赛。",
  ],
  leave: ["Forget me on this device", "从这台设备上移除"],
  leaveMeans: [
    "For a borrowed phone. To come back, you need your link, or a new one from a director.",
    "适用于借来的手机。之后须重新打开你的链接，或向裁判长索取新链接。",
  ],
  leaveNow: ["Yes, forget me", "确认移除"],
});

// Every one of the member's events follows.
const PATIENCE = { timeoutMs: 60_000 };

export function Choices({ link, page, reload }: { link: OwnLink; page: MemberPage; reload: () => void }) {
  const [asked, ask] = useState<"show" | "erase" | "move" | "leave">();
  const own = { federation_id: link.federation_id, code: link.code };
  const done = () => {
    ask(undefined);
    reload();
  };
  const setHidden = (hidden: boolean) => callOpen(hideOwnName, { ...own, hidden }, PATIENCE).then(done);
  const erase = () => callOpen(eraseOwnContact, own, PATIENCE).then(done);
  const leave = () => {
    for (const pass of passes.value.filter((one) => one.member_id === link.member_id)) forget(pass);
    forgetMember(link);
  };
  return (
    <>
      <section class="box stack">
        <h2>{t("privacy")}</h2>
        <p class="muted">{t(page.hidden ? "hidden" : "shown")}</p>
        {/* Showing asks first, so that a double tap cannot undo the hiding. */}
        <ActionButton onClick={() => (page.hidden ? ask("show") : setHidden(true))}>
          {t(page.hidden ? "show" : "hide")}
        </ActionButton>
        <p class="muted">{t(page.has_contact ? "held" : "notHeld")}</p>
        {page.has_contact && <Button onClick={() => ask("erase")}>{t("erase")}</Button>}
      </section>
      <section class="box stack">
        <h2>{t("link")}</h2>
        <p class="muted">{t("devices", { count: page.devices })}</p>
        <Button onClick={() => ask("move")}>{t("move")}</Button>
        <Button onClick={() => ask("leave")}>{t("leave")}</Button>
      </section>
      {asked && (
        <Dialog title={t(asked)} onClose={() => ask(undefined)}>
          {asked === "move" ? (
            <LinkForAnotherPhone url={memberUrl(link)} how={t("moveHow")} />
          ) : (
            <>
              <p>{t(`${asked}Means`)}</p>
              <ActionButton kind="danger" onClick={{ show: () => setHidden(false), erase, leave }[asked]}>
                {t(`${asked}Now`)}
              </ActionButton>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
