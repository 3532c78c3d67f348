import { call } from "../../api";
import { listSuspiciousPairs, type SuspiciousPair } from "../../api/generated/game_review";
import { meetTerm, nameOfWord } from "../../meet/wording";
import { Button, type Column, fraction, Loaded, Panel, PlayerName, useLoad, words } from "../../ui";
import { LongTable } from "../parts/LongTable";
import { term } from "../wording/terms";
import { gamesLink } from "./addresses";
import type { DeskProps } from "./desk";

const t = words({
  title: ["Pairs to look at", "需留意的对手组合"],
  caution: [
    "This is no accusation: people who play at quiet hours meet often, and households share a tablet. Look at the games before you judge.",
    "这并不是指控：在人少的时段对局的选手容易反复相遇，家人也可能共用设备。请先查看对局再作判断。",
  ],
  looked: ["{games} scored {games|game was|games were} looked at.", "已检查 {games} 局计分对局。"],
  first: ["The first {shown} of {total} pairs are listed.", "共 {total} 组，显示前 {shown} 组。"],
  again: ["Look again", "重新检查"],
  none: ["No pair stands out.", "没有异常的组合。"],
  why: ["Why they are listed", "列出原因"],
  often: [
    "They met {games} times, where random pairing would give {expected}.",
    "两人相遇 {games} 次，随机配对的预期是{expected}。",
  ],
  about: ["about {count}", "约 {count} 次"],
  underOne: ["less than one", "不到 1 次"],
  board: [
    "{other} lost or drew within a few moves in {count} of their {games} games.",
    "两人的 {games} 局中，{other} 有 {count} 局开局不久即告负或成和。",
  ],
  dou_dizhu: [
    "{other} ran away from {count} of their {games} games.",
    "两人的 {games} 局中，{other} 有 {count} 局逃跑。",
  ],
  holdem: [
    "At {count} of their {games} tables, {other} lost a whole stack or more and {one} won as much.",
    "两人同桌 {games} 次，其中 {count} 次 {other} 输掉至少一整份筹码，而 {one} 赢得至少一整份。",
  ],
  device: ["Their links were opened on the same device.", "两人的链接曾在同一台设备上打开。"],
  wins: ["Wins against each other: {one} {ones}, {other} {others}", "相互胜局：{one} {ones} 局，{other} {others} 局"],
  games: ["See their games", "查看对局"],
});

function Reasons({ pair }: { pair: SuspiciousPair }) {
  const { games, given_away: count, expected_games } = pair;
  const [one = "", other = ""] = pair.players.map((player) => player.name);
  const [ones = 0, others = 0] = pair.wins;
  const expected = expected_games < 1 ? t("underOne") : t("about", { count: fraction(expected_games) });
  const gifts = { one, other, count, games };
  return (
    <div class="prose-cell">
      {pair.meets_often && <p>{t("often", { games, expected })}</p>}
      {count > 0 && <p>{t.find(pair.room, gifts) ?? t("board", gifts)}</p>}
      {pair.shares_device && <p>{t("device")}</p>}
      <small>{t("wins", { one, ones, other, others })}</small>
    </div>
  );
}

export function SuspiciousPairs({ meetId }: DeskProps) {
  // Only when asked, as it goes through every game.
  const load = useLoad(() => call(listSuspiciousPairs, { event_id: meetId }), [meetId]);
  const theirGames = ({ room, players: [one, other] }: SuspiciousPair) => (
    <Button size="small" href={gamesLink(meetId, { room, player_id: one?.player_id, opponent_id: other?.player_id })}>
      {t("games")}
    </Button>
  );
  const columns: Column<SuspiciousPair>[] = [
    {
      title: meetTerm("player"),
      cell: ({ players, room }) => (
        <>
          {players.map(({ player_id, name }) => (
            <div key={player_id}>
              <PlayerName name={name} />
            </div>
          ))}
          <small>{nameOfWord(room)}</small>
        </>
      ),
    },
    { title: t("why"), cell: (pair) => <Reasons pair={pair} /> },
    { title: term("actions"), cell: theirGames, numeric: true },
  ];
  return (
    <Panel title={t("title")} actions={<Button onClick={load.reload}>{t("again")}</Button>}>
      <p>{t("caution")}</p>
      <Loaded load={load}>
        {({ pairs, total, games }) => (
          <>
            <LongTable
              label={t("title")}
              rows={pairs}
              columns={columns}
              searchText={(pair) => pair.players.map((one) => one.name).join(" ")}
              empty={t("none")}
            />
            <small>
              {t("looked", { games })} {total > pairs.length && t("first", { shown: pairs.length, total })}
            </small>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
