import { audience, SelectField, TextField, words } from "../../ui";
import { timeZones } from "../parts/zonedTime";

const t = words({
  name: ["Event’s name", "赛事名称"],
  venue: ["Venue", "场地"],
  zone: ["Time zone", "时区"],
});

type Bound = (name: "name" | "venue" | "time_zone") => { value: string; onChange: (value: string) => void };

export function DetailFields({ field }: { field: Bound }) {
  const zones = timeZones(field("time_zone").value).map((zone) => [zone, zone.replaceAll("_", " ")] as const);
  return (
    <div class="thirds">
      <TextField label={t("name")} hint={audience("atOnce")} maxLength={200} {...field("name")} required />
      <TextField label={t("venue")} hint={audience("atOnce")} maxLength={200} {...field("venue")} />
      <SelectField label={t("zone")} options={zones} {...field("time_zone")} />
    </div>
  );
}
