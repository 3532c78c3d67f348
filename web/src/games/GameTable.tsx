import type { GameOutcome, GamePlayer, GameSummary, Pairing } from "../api/generated/game_views";
import { joined } from "../meet/wording";
import { Badge, Button, type Column, DataTable, dateAndTime, PlayerName, Signed, words } from "../ui";
import { outcomeReason, outcomeTitle, unscoredText } from "./outcomes";
import "./game-table.css";

const t = words({
  players: ["Players", "选手"],
  result: ["Result", "结果"],
  inPlay: ["In play", "进行中"],
  began: ["Began {time}", "{time} 开始"],
  moves: ["{moves} {moves|move|moves}", "{moves} 步"],
  outside: ["Not counted on the ladder", "未计入积分榜"],
  watch: ["Watch", "观战"],
  replay: ["Replay", "回放"],
  open: ["{action}: {names}", "{action}：{names}"],
});

export const playersText = (pairing?: Pairing) => pairing?.players.map((one) => one.name).join(" – ") ?? "";

interface PlayersProps {
  pairing?: Pairing;
  outcome?: GameOutcome;
  linkTo?: (player: GamePlayer) => string;
}

/** By seat, each with their points once there are any. */
export function GamePlayers({ pairing, outcome, linkTo }: PlayersProps) {
  return (
    <ul class="game-players">
      {pairing?.players.map((player, at) => {
        const name = <PlayerName name={player.name} />;
        const points = outcome?.points[at];
        return (
          <li key={at}>
            {linkTo ? <a href={linkTo(player)}>{name}</a> : name} {points !== undefined && <Signed value={points} />}
          </li>
        );
      })}
    </ul>
  );
}

function Result({ game: { pairing, outcome, moves, ladder } }: { game: GameSummary }) {
  return (
    <div class="game-result">
      {outcome ? <strong>{outcomeTitle(pairing, outcome)}</strong> : <Badge tone="good">{t("inPlay")}</Badge>}
      {outcome && <small>{joined(outcomeReason(outcome), t("moves", { moves }))}</small>}
      <small>{t("began", { time: dateAndTime(pairing?.paired_at_ms ?? 0) })}</small>
      <small>{unscoredText(pairing) || (ladder?.outside && t("outside"))}</small>
    </div>
  );
}

interface GameTableProps {
  label: string;
  games: readonly GameSummary[];
  empty: string;
  linkTo: (gameId: string) => string;
  playerLink?: PlayersProps["linkTo"];
  /** Before the others. */
  more?: Column<GameSummary>[];
}

/** A list of games, each of which opens to be watched or replayed. */
export function GameTable({ games, linkTo, playerLink, more = [], ...table }: GameTableProps) {
  const open = ({ pairing, outcome }: GameSummary) => {
    const action = t(outcome ? "replay" : "watch");
    return (
      <Button
        size="small"
        href={linkTo(pairing?.game_id ?? "")}
        label={t("open", { action, names: playersText(pairing) })}
      >
        {action}
      </Button>
    );
  };
  const columns: Column<GameSummary>[] = [
    ...more,
    { title: t("players"), cell: (game) => <GamePlayers {...game} linkTo={playerLink} /> },
    { title: t("result"), cell: (game) => <Result game={game} /> },
    { title: "", cell: open, numeric: true },
  ];
  return (
    <div class="game-table">
      <DataTable {...table} rows={games} rowKey={(game) => game.pairing?.game_id ?? ""} columns={columns} />
    </div>
  );
}
