import { call } from "../../api";
import type { FloorTable, GetFloorResponse } from "../../api/generated/floor";
import { getSeating } from "../../api/generated/running";
import { Badge, Button, Dialog, duration, PlayerName, useLoad, words } from "../../ui";
import { eventLink } from "../parts/addresses";
import { DialogButton } from "../parts/forms";
import { isOnPhones } from "../parts/kinds";
import { usePlaysToo } from "../parts/playing";
import type { SessionProps } from "../parts/sessions";
import { isOffered, rulingName } from "../rulings/kinds";
import type { RulingDraft } from "../rulings/RulingDialog";
import { nameOf, term } from "../wording/terms";
import { Flags } from "./Flags";
import { Inspection } from "./Inspection";
import { Seats } from "./Seats";
import { signsOf } from "./wording";

const t = words({
  finished: ["{done} of {deals} deals finished.", "已打完 {done}/{deals} 副。"],
  lastEntry: ["Last entry {time} ago.", "上次录入在 {time} 之前。"],
  namesUnchecked: ["Names not checked", "未核对姓名"],
  online: ["{role} online", "{role}在线"],
  rulings: ["Rulings", "裁决"],
  look: ["Look at its hands", "查看该桌的牌"],
  join: ["Join a device", "让设备加入"],
});

const RULINGS = ["foul_deal", "exposed_card", "kill_hand", "correct_hand", "bare_result", "skip_deal"] as const;

interface TableDialogProps extends SessionProps {
  floor: GetFloorResponse;
  table: FloorTable;
  onRule: (draft: RulingDraft) => void;
  onClose: () => void;
}

export function TableDialog({ floor, table, onClose, ...props }: TableDialogProps) {
  const { event_id } = props.event;
  const seating = useLoad(() => call(getSeating, { event_id, session: props.session.session }), []).data?.seating;
  const deal = table.deal || floor.deals;
  const inMatch = seating?.matches.flatMap((stay) =>
    stay.player && stay.first_deal <= deal && deal <= stay.last_deal ? [stay.player] : [],
  );
  const players = (inMatch?.length ? inMatch : (seating?.players ?? [])).filter(
    (player) => player.table === table.table,
  );
  const onPhones = isOnPhones(props.session);
  const playsToo = usePlaysToo();
  const lastSeen = playsToo ? floor.released_through : floor.deals;
  const flags = floor.flags.filter((flag) => flag.table === table.table);
  const isWaiting = !["unspecified", "paused"].includes(table.wait);
  const lastFinished = Math.max(1, table.deals_finished);
  const rule = (kind: RulingDraft["kind"]) =>
    props.onRule({ kind, table: table.table, deal: kind === "correct_hand" ? lastFinished : deal });
  return (
    <Dialog title={term("tableN", table)} onClose={onClose} wide>
      <div class="stack">
        <p>
          {t("finished", { done: table.deals_finished, deals: floor.deals })}{" "}
          {table.last_command_at_ms > 0 && t("lastEntry", { time: duration(floor.now_ms - table.last_command_at_ms) })}
        </p>
        <div class="row">
          {signsOf(table, [], floor.now_ms).map(({ tone, text }) => (
            <Badge key={text} tone={tone}>
              {text}
            </Badge>
          ))}
          {table.devices.map(
            ({ role, offline }) =>
              !offline &&
              role !== "player" && (
                <Badge key={role} tone="good">
                  {t("online", { role: nameOf(role) })}
                </Badge>
              ),
          )}
          {!onPhones && !table.names_checked && <Badge>{t("namesUnchecked")}</Badge>}
        </div>
        {onPhones ? (
          <Seats {...props} seats={table.seats} calling={flags.map((flag) => flag.seat)} />
        ) : (
          <ul class="seat-list">
            {players.map((player) => (
              <li key={player.player_id}>
                <strong>{player.seat}</strong> <PlayerName name={player.name} />
              </li>
            ))}
          </ul>
        )}
        {flags.length > 0 && <Flags {...props} floor={floor} flags={flags} />}
        <div class="row">
          {lastSeen > 0 && (
            <DialogButton label={t("look")} title={term("tableN", table)} wide>
              {() => (
                <Inspection
                  {...props}
                  table={table.table}
                  deal={Math.min(
                    lastSeen,
                    flags.at(-1)?.deal || (table.status === "unspecified" ? lastFinished : deal),
                  )}
                  lastDeal={lastSeen}
                />
              )}
            </DialogButton>
          )}
          {!playsToo && <Button href={eventLink(event_id, `devices?table=${table.table}`)}>{t("join")}</Button>}
        </div>
        <h3>{t("rulings")}</h3>
        <div class="row">
          {[...(isWaiting ? (["end_wait"] as const) : []), ...RULINGS]
            .filter((kind) => isOffered(kind, props.session, playsToo))
            .map((kind) => (
              <Button key={kind} onClick={() => rule(kind)}>
                {rulingName(kind)}
              </Button>
            ))}
        </div>
      </div>
    </Dialog>
  );
}
