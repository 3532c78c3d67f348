import { call } from "../../api";
import { drawSeats, getSeating, movePlayer } from "../../api/generated/running";
import type { SeatedPlayer } from "../../api/generated/seating";
import { Badge, Button, type Column, Form, Loaded, NumberField, Panel, PlayerName, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventLink } from "../parts/addresses";
import { callWithConsent } from "../parts/consent";
import { Heading } from "../parts/Frame";
import { useFollowing } from "../parts/following";
import { AskButton, DialogButton, ReasonField, useFields } from "../parts/forms";
import { LongTable } from "../parts/LongTable";
import { numberAndTeam, numberColumn } from "../parts/memberNumbers";
import { isDrawn, type SessionProps, useSession } from "../parts/sessions";
import { placeOf, sessionTitle, term } from "../wording/terms";
import { ClubsApart } from "./ClubsApart";

const t = words({
  title: ["Seating", "座位"],
  notDrawn: ["No seats have been drawn yet.", "还没有抽签排座。"],
  print: ["Print", "打印"],
  redraw: ["Draw again", "重新抽签"],
  redrawHint: [
    "This draw is cancelled, on the record, and a new one is made by lot.",
    "本次抽签将被取消并记录在案，然后重新抽签。",
  ],
  move: ["Move", "调换座位"],
  moveHint: ["Whoever has that seat takes this player’s.", "原来坐在那里的选手换到这名选手的座位。"],
  seed: ["Seed of the draw", "抽签种子"],
  apart: ["Clubmates were kept apart as far as possible.", "同俱乐部选手已尽量分桌。"],
  roundRobin: [
    "These are the places of the first match. The printed list has them all.",
    "这是第一轮对局的座位。打印的座位表包含全部轮次。",
  ],
});

export function SeatingPage(props: EventProps) {
  const [session, picker] = useSession(props.event, isDrawn);
  return (
    <>
      <Heading title={t("title")}>{picker}</Heading>
      {session ? <Seating key={session.session} {...props} session={session} /> : <p class="empty">{t("notDrawn")}</p>}
    </>
  );
}

function Seating(props: SessionProps) {
  const at = { event_id: props.event.event_id, session: props.session.session };
  const load = useFollowing(
    props.event,
    useLoad(() => call(getSeating, at), []),
  );
  const { players = [], seed = "", matches = [] } = load.data?.seating ?? {};
  const canChange = props.session.phase === "drawn";
  const move = (player: SeatedPlayer) => (
    <DialogButton size="small" label={t("move")} title={term("about", { action: t("move"), subject: player.name })}>
      {(close) => <Move {...props} player={player} seed={seed} reload={() => [close(), load.reload()]} />}
    </DialogButton>
  );
  const columns: (Column<SeatedPlayer> | false)[] = [
    { title: term("table"), cell: (row) => row.table },
    { title: term("seat"), cell: (row) => row.seat },
    {
      title: term("name"),
      cell: (row) => (
        <>
          <PlayerName name={row.name} /> {row.house && <Badge>{term("house")}</Badge>}
        </>
      ),
    },
    players.some((row) => row.team) && { title: term("team"), cell: (row) => <PlayerName name={row.team} /> },
    ...numberColumn(players),
    canChange && !matches.length && { title: term("actions"), cell: move },
  ];
  const actions = (
    <>
      {canChange && (
        <ClubsApart key={seed} offered={load.data?.clubs_apart}>
          {(choice, field) => (
            <AskButton
              label={t("redraw")}
              explanation={t("redrawHint")}
              fields={field}
              onSubmit={(reason) => callWithConsent(drawSeats, { ...at, ...choice, replaces_seed: seed, reason })}
              onDone={load.reload}
            />
          )}
        </ClubsApart>
      )}
      <Button href={eventLink(at.event_id, `print/seating?session=${at.session}`)}>{t("print")}</Button>
    </>
  );
  return (
    <Panel title={sessionTitle(props.session)} actions={actions}>
      <Loaded load={load}>
        {() => (
          <>
            {matches.length > 0 && <p>{t("roundRobin")}</p>}
            <LongTable
              label={t("title")}
              rows={players}
              rowKey={(row) => row.player_id}
              searchText={(row) => `${row.name} ${numberAndTeam(row)} ${placeOf(row)}`}
              columns={columns.filter((column) => !!column)}
            />
            <small>
              {t("seed")}: <code>{seed}</code> {load.data?.clubs_apart && t("apart")}
            </small>
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function Move({
  event: { event_id },
  session: { session, tables, rules },
  player,
  seed,
  reload,
}: SessionProps & { player: SeatedPlayer; seed: string }) {
  // The seed stays that of the draw which the form was opened on.
  const [values, field] = useFields({ seed, to_table: player.table, to_seat: player.seat, reason: "" });
  return (
    <Form
      onSubmit={() => call(movePlayer, { event_id, session, player_id: player.player_id, ...values }).then(reload)}
      submitLabel={t("move")}
    >
      <p>{t("moveHint")}</p>
      <div class="figures">
        <NumberField label={term("table")} min={1} max={tables} {...field("to_table")} />
        <NumberField label={term("seat")} min={1} max={rules?.seats} {...field("to_seat")} />
      </div>
      <ReasonField {...field("reason")} />
    </Form>
  );
}
