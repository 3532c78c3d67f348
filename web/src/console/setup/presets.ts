import { call } from "../../api";
import { listPresets, type Preset } from "../../api/generated/events";
import { useLoad } from "../../ui";

/** In the order in which they are offered. */
export const KINDS = ["club_night", "championship", "team_cup", "club"] as const;

export const usePresets = () => useLoad(async () => (await call(listPresets, {})).presets, []);

/** What an event of any kind starts with when it moves to phones. */
export const phoneDefaults = (presets: Preset[] = []) => presets.find((one) => one.settings?.phones)?.settings?.phones;
