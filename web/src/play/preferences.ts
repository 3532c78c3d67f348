import { remembered } from "../ui/remembered";

export const preferences = {
  hideCards: remembered("play.hide-cards", true),
  fourColours: remembered("play.four-colours", false),
  sound: remembered("play.sound", true),
  vibration: remembered("play.vibration", true),
};
