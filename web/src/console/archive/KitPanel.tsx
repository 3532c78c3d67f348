import { call, download } from "../../api";
import { getKitStatus, makeKit } from "../../api/generated/archive";
import { ActionButton, Button, dateAndTime, Loaded, Notice, Panel, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventLink } from "../parts/addresses";
import { usePlaysToo } from "../parts/playing";

const t = words({
  title: ["Recovery kit", "恢复包"],
  about: [
    "A kit moves the event, with its unplayed deals and its devices, to the venue’s server, or to a spare if this one dies. Make one after every draw and every close, and keep it off this server. It opens only with the card room’s passphrase.",
    "恢复包可把赛事连同未打的牌局和各桌设备迁到赛场的服务器，或在本服务器损坏时迁到备用服务器。每次抽签和每场结束后都请生成一个，并保存在本服务器之外。只有备牌室的口令能打开它。",
  ],
  locked: ["Someone in the card room must set the passphrase first.", "须先由备牌室人员设置口令。"],
  cardRoom: ["Open the card room", "打开备牌室"],
  passphrase: ["{who} set the passphrase on {when}.", "口令由 {who} 于 {when} 设置。"],
  last: ["The last kit was made on {when}.", "上一个恢复包生成于 {when}。"],
  none: ["No kit has been made yet.", "还没有生成过恢复包。"],
  make: ["Make a recovery kit", "生成恢复包"],
});

const REFRESH_MS = 10_000;

export function KitPanel({ event: { event_id, status } }: EventProps) {
  const kits = useLoad(() => call(getKitStatus, { event_id }), [event_id], REFRESH_MS);
  const playsToo = usePlaysToo();
  if (status === "finished" || playsToo) return null;
  const make = async () => {
    await download(makeKit, { event_id });
    kits.reload();
  };
  const toCardRoom = (
    <Button href={`/cardroom/${eventLink(event_id)}`} newTab>
      {t("cardRoom")}
    </Button>
  );
  return (
    <Panel title={t("title")}>
      <p>{t("about")}</p>
      <Loaded load={kits}>
        {({ passphrase_set: set, last_kit: last }) =>
          set ? (
            <div class="row">
              <ActionButton onClick={make}>{t("make")}</ActionButton>
              <small>
                {t("passphrase", { who: set.actor_name, when: dateAndTime(set.at_ms) })}{" "}
                {last ? t("last", { when: dateAndTime(last.at_ms) }) : t("none")}
              </small>
            </div>
          ) : (
            <Notice tone="warning" actions={toCardRoom}>
              {t("locked")}
            </Notice>
          )
        }
      </Loaded>
    </Panel>
  );
}
