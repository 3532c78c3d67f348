import { useState } from "preact/hooks";
import { call, credential, newId } from "../../api";
import { startDemonstration } from "../../api/generated/demonstration";
import { ActionButton, Button, Notice, navigate, Panel, ProblemNotice, remembered, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import type { CupsProps } from "../extensions";
import { eventPath, publicLink } from "../parts/addresses";

const t = words({
  name: ["Demonstration cup", "演示赛"],
  title: ["See a cup with real decks", "看看实体牌比赛如何进行"],
  offer: [
    "A short cup with made-up players. Simulated tables play, you record one table yourself, and you direct it all from here.",
    "一项由虚构选手参加的短赛事。其他牌桌自动进行，你亲自记录其中一桌，并在这里执裁整项赛事。",
  ],
  start: ["Start a demonstration cup", "开始演示赛"],
  yours: [
    "Table {table} is yours, and the others wait for it. Record its hands in a new tab, then come back here to direct.",
    "{table} 号桌由你记录，其他牌桌会等它。请在新标签页中记录，然后回到这里执裁。",
  ],
  record: ["Record table {table}", "记录 {table} 号桌"],
  watch: ["Watch as the public", "以观众身份观看"],
});

/** By event: the request that started it on this device. */
const started = remembered<Record<string, { request_id: string; name: string }>>("demonstrations", {});

export function DemonstrationOffer({ account: { federation_id, admin }, events }: CupsProps) {
  const [request_id] = useState(newId);
  if (!admin || events.some(({ event }) => !event?.rehearsal && event?.kind !== "club_night")) return null;
  const start = async () => {
    const request = { request_id, name: t("name") };
    const { event_id } = await call(startDemonstration, { federation_id, credential: credential.value, ...request });
    started.set({ ...started.value, [event_id]: request });
    navigate(eventPath(event_id));
  };
  return (
    <Panel title={t("title")}>
      <p>{t("offer")}</p>
      <div class="row">
        <ActionButton onClick={start}>{t("start")}</ActionButton>
      </div>
    </Panel>
  );
}

/** Asking again sets the simulated tables going if the server has been restarted. */
export function DemonstrationGuide({ event: { event_id, federation_id, status } }: EventProps) {
  const request = status === "finished" ? undefined : started.value[event_id];
  const { data, error, reload } = useLoad(
    async () => request && call(startDemonstration, { federation_id, credential: credential.value, ...request }),
    [request],
  );
  if (!data) return <ProblemNotice error={error} onRetry={reload} />;
  const actions = (
    <>
      <Button kind="primary" href={`/table/#/join/${data.join_code}`} newTab>
        {t("record", data)}
      </Button>
      <Button href={publicLink(`/events/${event_id}`)} newTab>
        {t("watch")}
      </Button>
    </>
  );
  return (
    <Notice title={t("name")} actions={actions}>
      {t("yours", data)}
    </Notice>
  );
}
