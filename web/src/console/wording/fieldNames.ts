// The labels of the set-up's fields, for messages that name one.
import { ruleName } from "../../meet/Rules";
import { joined } from "../../meet/wording";
import { labelFields, words } from "../../ui";
import { publicationLabel } from "../setup/PublicationStep";
import { settingLabel } from "../setup/settings";

const parts = words({
  details: ["Time zone and timetable", "时区与日程"],
  settings: ["Preset and structure", "预设赛制与赛制设置"],
  "ladder.quarter_final": ["Quarter-final", "四分之一决赛"],
  "ladder.semi_final": ["Semi-final", "半决赛"],
});

const CONTEST_PARTS = /^(qualifier|freeze_out|dou_dizhu|knockout|day)\./;

/** Such as "Time control · Minutes". */
const ruleLabel = (path: string) =>
  CONTEST_PARTS.test(path) ? joined(...path.split(".").map((part) => ruleName.find(part))) : undefined;

labelFields((path) => settingLabel(path) ?? ruleLabel(path) ?? publicationLabel(path) ?? parts.find(path));
