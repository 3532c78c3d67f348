import { meetTerm } from "../../meet/wording";
import { words } from "../../ui";
import type { EventDocument } from "../documents";
import { eventLink, gamesLink } from "../links";

const t = words({ whole: ["The whole meet", "运动会总览"], games: ["Games", "对局"] });

type Tab = [name: string, label: string, href: string | false];

const contestTabs =
  (label: "ladder" | "standings" | "bracket") =>
  ({ event }: EventDocument): Tab[] => [
    ["meet", t("whole"), `${eventLink(event.event_id)}/meet`],
    ["contest", meetTerm(label), eventLink(event.event_id)],
    ["games", t("games"), !!event.played_online && gamesLink(event.event_id)],
  ];

export const MEET_TABS = {
  meet: ({ event }: EventDocument): Tab[] => [["meet", t("whole"), eventLink(event.event_id)]],
  qualifier: contestTabs("ladder"),
  freeze_out: contestTabs("standings"),
  dou_dizhu: contestTabs("standings"),
  knockout: contestTabs("bracket"),
};
