import { meetTerm } from "../../meet/wording";
import { words } from "../../ui";
import { AUDIT, CHECK_IN, DEVICES, ENTRIES, LINKS, PRINT, SIGN_UP, STAFF } from "../event/commonTabs";
import type { EventTab, Format } from "../event/tabs";
import { ONLINE_GAMES } from "../online/tab";
import { MeetLink } from "./ContestFrame";
import { DouDizhuPage } from "./DouDizhuPage";
import { FreezeOutPage } from "./FreezeOutPage";
import { GamesPage } from "./GamesPage";
import { KnockoutPage } from "./KnockoutPage";
import { MeetFilesPage } from "./MeetFilesPage";
import { MeetPage } from "./MeetPage";
import { QualifierPage } from "./QualifierPage";
import { ReportsPage } from "./ReportsPage";
import { SlipsPage } from "./SlipsPage";
import { ContestSetupPage, MeetSetupPage } from "./setup/SetupPages";
import "./meet-console.css";

const t = words({
  overview: ["Overview", "总览"],
  play: ["Play", "比赛"],
  games: ["Games", "对局导入"],
  reports: ["Corrections", "更正"],
  slips: ["Pairing slips", "对局单"],
  setup: ["Set-up", "设置"],
  files: ["Screens and export", "大屏与导出"],
});

const tab = (path: Parameters<typeof t>[0], Page: EventTab["Page"]): EventTab => ({ path, label: () => t(path), Page });

const REPORTS = tab("reports", ReportsPage);
const SETUP = tab("setup", ContestSetupPage);
const COMMON = [STAFF, tab("files", MeetFilesPage), AUDIT];

const final = (Page: EventTab["Page"], ...own: EventTab[]): Format => ({
  label: () => meetTerm("final"),
  Alerts: MeetLink,
  tabs: [
    { ...tab("play", Page), path: "" },
    ...own,
    REPORTS,
    ENTRIES,
    SIGN_UP,
    CHECK_IN,
    SETUP,
    DEVICES,
    ...COMMON,
    PRINT,
  ],
});

export const MEET_FORMATS: Record<string, Format> = {
  meet: {
    label: () => meetTerm("meet"),
    tabs: [
      { ...tab("overview", MeetPage), path: "" },
      ENTRIES,
      SIGN_UP,
      LINKS,
      ONLINE_GAMES,
      tab("setup", MeetSetupPage),
      ...COMMON,
      PRINT,
    ],
  },
  qualifier: {
    label: () => meetTerm("qualifier"),
    Alerts: MeetLink,
    tabs: [
      { path: "", label: () => meetTerm("ladder"), Page: QualifierPage },
      tab("games", GamesPage),
      REPORTS,
      SETUP,
      ...COMMON,
      PRINT,
    ],
  },
  freeze_out: final(FreezeOutPage),
  dou_dizhu: final(DouDizhuPage),
  knockout: final(KnockoutPage, tab("slips", SlipsPage)),
};
