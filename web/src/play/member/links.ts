// The members' links that this device has opened.
import { findMemberSeat, type MemberPage, openMemberPage } from "../../api/generated/member_links";
import { callOpen } from "../../api/http";
import { Refusal } from "../../api/refusal";
import { navigate, remembered } from "../../ui";
import { openLink, ownDeviceId } from "../arrival/passes";

const MOST_KEPT = 10;
export const PATIENCE = { timeoutMs: 10_000 };

export interface OwnLink {
  federation_id: string;
  code: string;
  member_id: string;
  name: string;
}

/** The one opened last is last. A browser may hold several, as when a phone is lent. */
export const memberLinks = remembered<OwnLink[]>("member-links", []);

/** Which member this device is in that federation, if any. */
export const memberIn = (federationId: string) =>
  memberLinks.value.filter((link) => link.federation_id === federationId).at(-1);

export const linkOf = (memberId: string) => memberLinks.value.find((link) => link.member_id === memberId);

export const forgetMember = ({ code }: Pick<OwnLink, "code">) =>
  memberLinks.set(memberLinks.value.filter((link) => link.code !== code));

export const isVoid = (error: unknown) => error instanceof Refusal && error.code === "member_link_refused";

export const memberPath = ({ member_id }: Pick<OwnLink, "member_id">) => `/me/${member_id}`;

export const memberUrl = ({ federation_id, code }: OwnLink) =>
  `${location.origin}${location.pathname}#/member/${federation_id}/${code}`;

async function read(federation_id: string, code: string): Promise<{ link: OwnLink; page: MemberPage }> {
  const answer = await callOpen(openMemberPage, { federation_id, code, device_id: ownDeviceId() }, PATIENCE);
  const page = answer.page as MemberPage;
  return { link: { federation_id, code, member_id: page.member_id, name: page.name }, page };
}

/** Reads the member's page, and keeps the link on this device. */
export async function openMember(federation_id: string, code: string) {
  const { link, page } = await read(federation_id, code);
  const others = memberLinks.value.filter((other) => other.code !== code && other.member_id !== link.member_id);
  memberLinks.set([...others, link].slice(-MOST_KEPT));
  return { link, page };
}

/** Follows a merge or a new name. It never adds the link, which may have been forgotten meanwhile. */
export async function readMember(held: OwnLink): Promise<MemberPage> {
  const { link, page } = await read(held.federation_id, held.code);
  if (link.member_id !== held.member_id || link.name !== held.name) {
    memberLinks.set(memberLinks.value.map((one) => (one.code === link.code ? link : one)));
  }
  return page;
}

/** As opening the member's link to that one event would. */
export async function takeMemberSeat({ code, member_id }: OwnLink, event_id: string): Promise<void> {
  const own = await callOpen(findMemberSeat, { event_id, code, device_id: ownDeviceId() }, PATIENCE);
  await openLink(event_id, own.code, member_id);
}

export const goToSeat = (link: OwnLink, eventId: string) =>
  takeMemberSeat(link, eventId).then(() => navigate(`/${eventId}`));
