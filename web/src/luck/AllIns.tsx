import type { ComponentChildren } from "preact";
import type { AllIn } from "../api/generated/statistics";
import { Cards, nearest, Signed, signed, words } from "../ui";

const t = words({
  title: ["Each all-in", "查看每次全下"],
  against: ["against", "对"],
  next: ["then", "随后发出"],
  on: ["on", "公共牌"],
  worth: [
    "A {share}% chance: worth {expected} on average, and brought {result}.",
    "胜率 {share}%，平均应得 {expected}，实际 {result}。",
  ],
});

/** Never 0 or 100 for a hand that could still go either way. */
const percent = (share: number) =>
  share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(100 * share))) : 100 * share;

export function AllIns({ allIns, link }: { allIns: AllIn[]; link: (deal: AllIn) => ComponentChildren }) {
  return (
    <details class="luck-more">
      <summary>{t("title")}</summary>
      {allIns.map((each) => {
        const held = (isOwn: boolean) =>
          each.hands
            .filter(({ seat }) => (seat === each.seat) === isOwn)
            .map(({ seat, cards }) => <Cards key={seat} size="small" cards={cards} />);
        const worth = {
          share: percent(each.share),
          expected: signed(nearest(each.expected)),
          result: signed(each.result),
        };
        return (
          <div key={`${each.session}/${each.deal}`} class="luck-deal">
            <p class="luck-line">
              {link(each)}
              <strong>
                <Signed value={nearest(each.luck)} />
              </strong>
            </p>
            <p class="row">
              {held(true)} <small>{t("against")}</small> {held(false)}
            </p>
            <p class="row">
              {each.board.length > 0 && (
                <>
                  <small>{t("on")}</small> <Cards size="small" cards={each.board} />
                </>
              )}
              <small>{t("next")}</small> <Cards size="small" cards={each.run_out} />
            </p>
            <p>{t("worth", worth)}</p>
          </div>
        );
      })}
    </details>
  );
}
