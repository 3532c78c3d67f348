import { useState } from "preact/hooks";
import { Refusal } from "../../api";
import { raceTitle } from "../../meet/ChipRace";
import { commandText } from "../../meet/commands";
import { joined, meetTerm } from "../../meet/wording";
import { Button, chips, DataTable, Dialog, Notice, problemText, useObservable, words } from "../../ui";
import { seatName } from "../play/wording";
import type { Move } from "./course";
import type { FreezeOutLink, Refused } from "./freezeOutLink";

const t = words({
  title: ["{count} {count|entry|entries} did not count", "{count} 条记录未生效"],
  how: [
    "They are kept on this device, under Menu. Compare the screen with the table, and call the director if the chips differ.",
    "这些记录保存在本机的“菜单”中。请核对屏幕与牌桌，筹码不符时请呼叫裁判长。",
  ],
  list: ["List them", "查看明细"],
  again: ["Send again from hand {hand}", "从第 {hand} 手起重新发送"],
  understood: ["Understood", "知道了"],
  hand: ["Hand", "手数"],
  entry: ["Entry", "记录"],
});

interface RefusedProps {
  queue: FreezeOutLink;
  refused: Refused;
}

const titleOf = ({ moves }: Refused) => t("title", { count: moves.length });
const reasonOf = ({ problem }: Refused) => problemText(new Refusal(409, problem));

/** An opening is given with its stacks, from which the director can make a chip count. */
function moveText(move: Move): string {
  if ("race" in move) return joined(raceTitle(), ...move.race.winner_seats.map(seatName));
  const { kind, chips: stacks = [] } = move.entry;
  if (kind !== "open") return commandText(move.entry);
  const held = stacks.map(
    (stack, at) => stack > 0 && meetTerm("labelled", { label: seatName(at + 1), value: chips(stack) }),
  );
  return joined(commandText({ kind }), ...held);
}

function SendAgain({ queue, refused }: RefusedProps) {
  const [first] = queue.resendable(refused);
  return first ? <Button onClick={() => queue.resend(refused)}>{t("again", { hand: first.hand })}</Button> : null;
}

function MoveList({ refused }: { refused: Refused }) {
  const columns = [
    { title: t("hand"), cell: (move: Move) => move.hand },
    { title: t("entry"), cell: moveText },
  ];
  return <DataTable label={titleOf(refused)} rows={refused.moves} columns={columns} />;
}

/** For the menu: all that the server has ever refused of this device. */
export function RefusedLists({ queue }: { queue: FreezeOutLink }) {
  return useObservable(queue.state).copy.refused.map((refused) => (
    <div key={refused.moves[0]?.id} class="stack">
      <h3>{titleOf(refused)}</h3>
      <p>{reasonOf(refused)}</p>
      <SendAgain {...{ queue, refused }} />
      <MoveList refused={refused} />
    </div>
  ));
}

export function RefusedNotice({ queue }: { queue: FreezeOutLink }) {
  const [isListed, setListed] = useState(false);
  const [refused] = useObservable(queue.state).copy.refused;
  if (!refused || refused.isRead) return null;
  const actions = (
    <>
      <Button onClick={() => setListed(true)}>{t("list")}</Button>
      <SendAgain {...{ queue, refused }} />
      <Button onClick={() => queue.markRefusedAsRead()}>{t("understood")}</Button>
    </>
  );
  return (
    <>
      <Notice tone="danger" title={titleOf(refused)} actions={actions}>
        <p>{reasonOf(refused)}</p>
        {t("how")}
      </Notice>
      {isListed && (
        <Dialog wide title={titleOf(refused)} onClose={() => setListed(false)}>
          <MoveList refused={refused} />
        </Dialog>
      )}
    </>
  );
}
