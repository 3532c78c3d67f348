import { ContestPage } from "./ContestPage";

import { GamesPage } from "./GamesPage";
import { LateGamePage } from "./LateGamePage";
import { MeetPage } from "./MeetPage";
import { ScreenPage } from "./Screen";
import "./meet-site.css";

export const MEET_FRONT_PAGES = {
  meet: () => MeetPage,
  qualifier: () => ContestPage,
  freeze_out: () => ContestPage,
  dou_dizhu: () => ContestPage,
  knockout: () => ContestPage,
};

export const MEET_ROUTES = {
  "/events/:event/meet": MeetPage,
  "/events/:event/contest": ContestPage,
  "/events/:event/games": GamesPage,
  "/events/:event/games/:game": LateGamePage,
  "/events/:event/screen": ScreenPage,
};
