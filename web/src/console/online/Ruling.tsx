import { useState } from "preact/hooks";
import { call } from "../../api";
import type { LadderRow } from "../../api/generated/contest_views";
import { getLadder } from "../../api/generated/contests";
import type { GamePlayer, GameSummary, Pairing } from "../../api/generated/game_views";
import { listOnlineGames, type Room, ruleOnGame } from "../../api/generated/lobby";
import { outcomeReason, outcomeTitle } from "../../games/outcomes";
import { isBoardGame } from "../../games/sides";
import { joined, meetTerm } from "../../meet/wording";
import {
  Button,
  type Column,
  chips,
  DataTable,
  Form,
  Loaded,
  Notice,
  NumberField,
  PlayerName,
  SelectField,
  signed,
  useLoad,
  words,
} from "../../ui";
import { DialogButton, ReasonField } from "../parts/forms";
import { type DeskProps, noteChange, REFRESH_MS, useChanging } from "./desk";

const t = words({
  open: ["Void or decide", "判无效或裁定结果"],
  ruling: ["Ruling", "裁定"],
  choose: ["Choose…", "请选择…"],
  void: ["Void the game", "宣布此局无效"],
  decide: ["Decide the game", "裁定此局"],
  wins: ["{name} wins", "{name} 获胜"],
  draw: ["Draw", "和棋"],
  bothLose: ["Both lose", "双方均判负"],
  points: ["Set each player’s points", "指定每位选手的积分"],
  effect: ["What it does to the ladder", "对积分榜的影响"],
  rank: ["Rank now", "当前名次"],
  ofGame: ["From this game", "此局积分"],
  total: ["On the ladder", "总积分"],
  endsIt: ["The game is in play. This ends it at once.", "此局正在进行，裁定后将立即结束。"],
  outside: [
    "The ladder has not counted this game, so a ruling may leave it as it is.",
    "此局未计入积分榜，裁定可能不会改变积分。",
  ],
  ruledMeanwhile: ["Another director has just ruled on this game", "另一位裁判长刚刚对此局作出了裁定"],
  replace: ["Replace that ruling", "改判"],
});

type Points = readonly number[];
const BY_HAND = "points";

/** Each with its points by seat. A void game has none. */
function choicesFor({ room, players, settings }: Pairing): [name: string, label: string, points: Points][] {
  const none: [string, string, Points] = ["void", t("void"), []];
  if (!isBoardGame(room)) return [none, [BY_HAND, t("points"), []]];
  const { win_points: win = 0, draw_points: draw = 0 } = settings ?? {};
  return [
    none,
    ["first", t("wins", { name: players[0]?.name ?? "" }), [win, 0]],
    ["second", t("wins", { name: players[1]?.name ?? "" }), [0, win]],
    ["draw", t("draw"), [draw, draw]],
    ["both", t("bothLose"), [0, 0]],
  ];
}

interface Standing {
  game: GameSummary;
  // By seat.
  rows: (LadderRow | undefined)[];
}

async function standingOf(meetId: string, { game_id, players, room }: Pairing, of?: Room): Promise<Standing> {
  const [player_id, opponent_id] = players.map((one) => one.player_id);
  const rowOf = async ({ ladder_id }: GamePlayer) => {
    const found = of && (await call(getLadder, { event_id: of.qualifier_id, search: ladder_id, limit: 1_000 }));
    return found?.rows.find((row) => row.player_id === ladder_id);
  };
  const [{ games }, ...rows] = await Promise.all([
    call(listOnlineGames, { event_id: meetId, room, player_id, opponent_id, limit: 1_000 }),
    ...players.map(rowOf),
  ]);
  return { game: games.find((one) => one.pairing?.game_id === game_id) ?? { moves: 0 }, rows };
}

function Effect({ players, game, rows, points }: Standing & { players: GamePlayer[]; points: Points }) {
  const isOutside = !!game.ladder?.outside;
  const had = (at: number) => game.outcome?.points[at] ?? 0;
  const total = (at: number) => {
    // They have been taken off the ladder.
    if (!rows[at] && game.ladder?.ranks.length) return "–";
    const now = rows[at]?.points ?? 0;
    return `${chips(now)} → ${chips(isOutside ? now : now + (points[at] ?? 0) - had(at))}`;
  };
  const columns: Column<GamePlayer>[] = [
    { title: meetTerm("player"), cell: ({ name }) => <PlayerName name={name} /> },
    { title: t("rank"), cell: (_, at) => rows[at]?.rank ?? "–", numeric: true },
    { title: t("ofGame"), cell: (_, at) => `${signed(had(at))} → ${signed(points[at] ?? 0)}`, numeric: true },
    { title: t("total"), cell: (_, at) => total(at), numeric: true },
  ];
  return (
    <>
      <h3>{t("effect")}</h3>
      <DataTable label={t("effect")} rows={players} columns={columns} />
      {isOutside && <Notice>{t("outside")}</Notice>}
    </>
  );
}

function RulingForm(props: Standing & { meetId: string; pairing: Pairing; close: () => void }) {
  const { meetId, pairing, game, rows } = props;
  const { outcome } = game;
  const rulings = outcome?.rulings ?? 0;
  const [after_rulings, setSeen] = useState(rulings);
  const [chosen, choose] = useState("");
  const [byHand, setByHand] = useState(pairing.players.map((_, at) => outcome?.points[at] ?? 0));
  const [reason, setReason] = useState("");
  const choices = choicesFor(pairing);
  const points = chosen === BY_HAND ? byHand : choices.find(([name]) => name === chosen)?.[2];
  const isOvertaken = rulings !== after_rulings;
  const submit = async () => {
    const request = { event_id: meetId, game: pairing.game_id, points: [...(points ?? [])], reason, after_rulings };
    // After a refusal too, to show the ruling that came first.
    await call(ruleOnGame, request).finally(noteChange);
    props.close();
  };
  const result = outcome && joined(outcomeTitle(pairing, outcome), outcomeReason(outcome));
  return (
    <Form onSubmit={submit} submitLabel={t(chosen === "void" ? "void" : "decide")} disabled={!points || isOvertaken}>
      {isOvertaken ? (
        <Notice
          tone="warning"
          title={t("ruledMeanwhile")}
          actions={<Button onClick={() => setSeen(rulings)}>{t("replace")}</Button>}
        >
          {result}
        </Notice>
      ) : (
        <p>{result ?? t("endsIt")}</p>
      )}
      <SelectField
        label={t("ruling")}
        options={[["", t("choose")], ...choices.map(([name, label]) => [name, label] as const)]}
        value={chosen}
        onChange={choose}
      />
      {chosen === BY_HAND && (
        <div class="grid online-filter">
          {pairing.players.map(({ name }, at) => (
            <NumberField
              key={at}
              label={name}
              value={byHand[at] ?? 0}
              onChange={(typed) => setByHand(byHand.map((old, seat) => (seat === at ? typed : old)))}
            />
          ))}
        </div>
      )}
      {points && <Effect players={pairing.players} {...{ game, rows, points }} />}
      <ReasonField value={reason} onChange={setReason} />
    </Form>
  );
}

function Ruling({ meetId, desk, pairing, close }: DeskProps & { pairing: Pairing; close: () => void }) {
  const room = desk.rooms.find((one) => one.room === pairing.room);
  const load = useChanging(useLoad(() => standingOf(meetId, pairing, room), [pairing.game_id], REFRESH_MS));
  return <Loaded load={load}>{(standing) => <RulingForm {...standing} {...{ meetId, pairing, close }} />}</Loaded>;
}

export function RulingButton(props: DeskProps & { pairing: Pairing }) {
  return <DialogButton label={t("open")}>{(close) => <Ruling {...props} close={close} />}</DialogButton>;
}
