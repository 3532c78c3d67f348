import { words } from "../../ui";
import { CaptainsPage } from "../captains/CaptainsPage";
import { DealsPage } from "../deals/DealsPage";
import { FloorAlerts } from "../floor/FloorAlerts";
import { NightAlerts, NightPage } from "../night/NightPage";
import { isTeamCup } from "../parts/kinds";
import { RulingsPage } from "../rulings/RulingsPage";
import { RunPage } from "../running/RunPage";
import { SeatingPage } from "../running/SeatingPage";
import { SetupPage } from "../setup/SetupPage";
import { StandingsPage } from "../standings/StandingsPage";
import { AUDIT, CHECK_IN, DEVICES, ENTRIES, FILES, LINKS, PRINT, SIGN_UP, STAFF } from "./commonTabs";
import type { Format } from "./tabs";

const t = words({
  run: ["Floor", "赛场"],
  night: ["The night", "今晚"],
  captains: ["Captains", "队长"],
  rulings: ["Rulings", "裁决"],
  standings: ["Standings", "成绩"],
  seating: ["Seating", "座位"],
  setup: ["Set-up", "设置"],
  deals: ["Deals", "牌局"],
});

export const DUPLICATE: Format = {
  Alerts: FloorAlerts,
  tabs: [
    { path: "", label: () => t("run"), Page: RunPage },
    { path: "rulings", label: () => t("rulings"), Page: RulingsPage },
    { path: "standings", label: () => t("standings"), Page: StandingsPage },
    { path: "seating", label: () => t("seating"), Page: SeatingPage },
    ENTRIES,
    SIGN_UP,
    CHECK_IN,
    LINKS,
    { path: "captains", label: () => t("captains"), Page: CaptainsPage, when: isTeamCup },
    { path: "setup", label: () => t("setup"), Page: SetupPage },
    { path: "deals", label: () => t("deals"), Page: DealsPage },
    DEVICES,
    STAFF,
    FILES,
    AUDIT,
    PRINT,
  ],
};

export const CLUB_NIGHT: Format = {
  Alerts: NightAlerts,
  tabs: [{ path: "", label: () => t("night"), Page: NightPage }, ...DUPLICATE.tabs.slice(1)],
};
