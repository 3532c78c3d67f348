import { useState } from "preact/hooks";
import { nameLineUp, type TeamPage, type TeamPlayer } from "../../api/generated/captains";
import { Badge, CheckField, dateAndTime, Form, Notice, PlayerName, words } from "../../ui";
import { common } from "../wording";
import type { TeamProps } from "./CaptainPage";

const t = words({
  title: ["Line-up", "上场阵容"],
  how: [
    "Tick the {places} who play. The others are reserves. You can change this until the seats are drawn.",
    "请勾选上场的 {places} 人，其余为替补。座位抽签之前都可以更改。",
  ],
  count: ["{count} of {places} ticked", "已选 {count} 人，共需 {places} 人"],
  save: ["Name this line-up", "提交阵容"],
  named: ["Line-up named at {time}.", "阵容已于 {time} 提交。"],
  plays: ["Plays", "上场"],
  reserve: ["Reserve", "替补"],
  withdrawn: ["Withdrawn", "已退赛"],
});

export function NameLineUp({ page, send }: TeamProps) {
  const players = page.players.filter((player) => !player.withdrawn);
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const isTicked = (player: TeamPlayer) => ticks[player.player_id] ?? player.plays;
  const player_ids = players.filter(isTicked).map((player) => player.player_id);
  const isSaved = page.named_at_ms > 0 && players.every((player) => isTicked(player) === player.plays);
  const { places } = page;
  return (
    <section class="box stack">
      <h2>{t("title")}</h2>
      <p class="muted">{t("how", { places })}</p>
      <Form
        submitLabel={t("save")}
        disabled={isSaved || player_ids.length !== places}
        onSubmit={() => send(nameLineUp, { player_ids }).then(() => setTicks({}))}
      >
        <div>
          {players.map((player) => (
            <CheckField
              key={player.player_id}
              label={player.name}
              value={isTicked(player)}
              onChange={(value) => setTicks({ ...ticks, [player.player_id]: value })}
            />
          ))}
        </div>
        <Notice tone={isSaved ? "good" : player_ids.length === places ? "neutral" : "warning"}>
          {isSaved
            ? t("named", { time: dateAndTime(page.named_at_ms) })
            : t("count", { count: player_ids.length, places })}
        </Notice>
      </Form>
    </section>
  );
}

function Standing({ player }: { player: TeamPlayer }) {
  if (player.withdrawn) return <Badge tone="warning">{t("withdrawn")}</Badge>;
  if (!player.plays) return <Badge>{t("reserve")}</Badge>;
  const { table, seat } = player;
  return <Badge tone="good">{table ? common("place", { table, seat }) : t("plays")}</Badge>;
}

export function Squad({ page }: { page: TeamPage }) {
  const players = [...page.players].sort((one, other) => Number(other.plays) - Number(one.plays));
  return (
    <section class="box stack">
      <h2>{t("title")}</h2>
      {players.map((player) => (
        <div key={player.player_id} class="row">
          <span class="grow">
            <PlayerName name={player.name} />
          </span>
          <Standing player={player} />
        </div>
      ))}
    </section>
  );
}
