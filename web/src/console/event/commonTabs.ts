// The pages that an event of any format can have.
import { words } from "../../ui";
import { EntriesPage } from "../entries/EntriesPage";
import { MatchingPage } from "../members/MatchingPage";
import { LinksPage } from "../players/LinksPage";
import { CheckInPage } from "../signUp/CheckInPage";
import { SignUpPage } from "../signUp/SignUpPage";
import { AuditPage } from "./AuditPage";
import { DevicesPage } from "./DevicesPage";
import { FilesPage } from "./FilesPage";
import { StaffPage } from "./StaffPage";
import type { EventTab } from "./tabs";

const t = words({
  entries: ["Entries", "报名"],
  signUp: ["Sign-up", "网上报名"],
  checkIn: ["Check-in", "签到"],
  links: ["Links", "选手链接"],
  staff: ["Staff", "工作人员"],
  devices: ["Devices", "设备"],
  files: ["Print and export", "打印与导出"],
  audit: ["Audit trail", "审计记录"],
});

export const ENTRIES: EventTab = {
  path: "entries",
  label: () => t("entries"),
  Page: EntriesPage,
  below: { members: MatchingPage },
};
export const SIGN_UP: EventTab = { path: "sign-up", label: () => t("signUp"), Page: SignUpPage };
export const CHECK_IN: EventTab = { path: "check-in", label: () => t("checkIn"), Page: CheckInPage };
export const LINKS: EventTab = { path: "links", label: () => t("links"), Page: LinksPage };
export const STAFF: EventTab = { path: "staff", label: () => t("staff"), Page: StaffPage };
export const DEVICES: EventTab = { path: "devices", label: () => t("devices"), Page: DevicesPage };
export const FILES: EventTab = { path: "files", label: () => t("files"), Page: FilesPage };
export const AUDIT: EventTab = { path: "audit", label: () => t("audit"), Page: AuditPage };
export { PRINT } from "../print/PrintPage";
