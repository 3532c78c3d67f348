import { MEET_FORMATS } from "../meet/formats";
import { DUPLICATE } from "./duplicate";
import type { Format } from "./tabs";

/** The pages of an event, by its `format`. */
export const FORMATS: Record<string, Format> = {
  duplicate: DUPLICATE,
  ...MEET_FORMATS,
};
