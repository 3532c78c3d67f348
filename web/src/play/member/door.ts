import { joinAsMember } from "../../api/generated/member_links";
import { callOpen } from "../../api/http";
import { openLink, ownDeviceId } from "../arrival/passes";
import { type OwnLink, PATIENCE } from "./links";

/** Asks to join a club night as that member, by default under the member's name, and takes the seat. */
export async function comeThroughDoor(link: OwnLink, event_id: string, code: string, name = ""): Promise<void> {
  const request = { event_id, code, member_code: link.code, device_id: ownDeviceId(), name };
  await openLink(event_id, (await callOpen(joinAsMember, request, PATIENCE)).code, link.member_id);
}
