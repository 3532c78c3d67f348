import type { ComponentChildren } from "preact";
import { Badge, PokerTable, words } from "../../../ui";
import { HandTable } from "../../play/HandTable";
import { TableLayout } from "../../play/TableLayout";
import type { Replayed } from "../replay";
import { namesOn } from "../seating";
import { type Situation, undealtHand } from "../situation";
import { dealTitle } from "./wording";

const t = words({
  called: ["Director called", "已呼叫裁判长"],
  paused: ["Paused after this hand", "本手牌结束后暂停"],
});

interface DealLayoutProps {
  situation: Situation;
  /** The deal to draw. */
  shown?: Replayed;
  status?: ComponentChildren;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

function DealTable({ situation, shown }: Pick<DealLayoutProps, "situation" | "shown">) {
  const { setup, current } = situation;
  const names = shown ? namesOn(setup, shown.deal) : situation.names;
  const hand = shown?.hand ?? (shown === current ? undealtHand(situation) : undefined);
  if (!hand || !shown) {
    return (
      <PokerTable
        seats={Array.from({ length: setup.rules.seats }, (_, index) => ({ seat: index + 1, name: names[index + 1] }))}
      />
    );
  }
  return (
    <HandTable
      seatCount={setup.rules.seats}
      names={names}
      hand={hand}
      cards={shown.cards}
      results={shown.results}
      idle={shown.status !== "playing"}
    />
  );
}

export function DealLayout({ situation, shown, tools, children, ...props }: DealLayoutProps) {
  const { view, setup, current } = situation;
  const status = (
    <>
      {props.status}
      {view.phase === "paused" && current?.hand && <Badge tone="warning">{t("paused")}</Badge>}
      {view.director_called && <Badge tone="info">{t("called")}</Badge>}
    </>
  );
  return (
    <TableLayout
      title={dealTitle(shown?.deal ?? setup.rules.deals, setup.rules.deals)}
      setup={(shown?.hand ?? undealtHand(situation))?.setup}
      status={status}
      table={<DealTable situation={situation} shown={shown} />}
      tools={tools}
    >
      {children}
    </TableLayout>
  );
}
