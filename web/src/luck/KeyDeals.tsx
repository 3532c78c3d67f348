import type { ComponentChildren } from "preact";
import type { KeyDeal } from "../api/generated/statistics";
import { HouseMark, nearest, PlayerName, Signed, signed, words } from "../ui";
import { playInWords } from "./wording";

const t = words({
  title: ["The deals that mattered most", "影响最大的牌局"],
  made: ["made {amount}", "领先 {amount}"],
  cost: ["cost {amount}", "落后 {amount}"],
  luck: ["All-in luck on this deal: {luck}", "本副全下运气：{luck}"],
  mean: ["The seat’s mean", "同座位平均"],
  others: [
    "Of the {hands} others, {entered} entered the pot, {raised} raised and {showdowns} went to showdown.",
    "同座位的另外 {hands} 人中，{entered} 人入池，{raised} 人加注，{showdowns} 人摊牌。",
  ],
  all: ["What each did", "查看各人的打法"],
  some: ["{count} of them, from best to worst", "查看其中 {count} 人（从最好到最差）"],
});

// More of the others than this are summed up, and listed on request.
const MOST_LISTED = 3;

interface KeyDealsProps {
  deals: KeyDeal[];
  name: string;
  link: (deal: KeyDeal) => ComponentChildren;
}

export function KeyDeals({ deals, name, link }: KeyDealsProps) {
  return (
    <section class="luck-part">
      <h3>{t("title")}</h3>
      {deals.map((deal) => (
        <div key={`${deal.session}/${deal.deal}`} class="luck-deal">
          <p class="luck-line">
            {link(deal)}
            <strong class={deal.margin > 0 ? "won" : "lost"}>
              {t(deal.margin > 0 ? "made" : "cost", { amount: Math.abs(nearest(deal.margin)) })}
            </strong>
          </p>
          <Played name={name} chips={deal.result} did={playInWords(deal.play)} isOwn />
          {deal.luck !== undefined && <small>{t("luck", { luck: signed(nearest(deal.luck)) })}</small>}
          <Others deal={deal} />
        </div>
      ))}
    </section>
  );
}

function Others({ deal: { others, others_count, others_counts, seat_mean } }: { deal: KeyDeal }) {
  const list = others.map(
    ({ result, play }) => result && <Played key={result.table} {...result} did={playInWords(play)} />,
  );
  if (others_count <= MOST_LISTED) return <>{list}</>;
  return (
    <>
      <Played name={t("mean")} chips={nearest(seat_mean)} did="" />
      {!!others_counts?.hands && <p>{t("others", { ...others_counts })}</p>}
      <details class="luck-more">
        <summary>{others.length < others_count ? t("some", { count: others.length }) : t("all")}</summary>
        {list}
      </details>
    </>
  );
}

function Played(props: { name: string; house?: boolean; chips: number; did: string; isOwn?: boolean }) {
  return (
    <p class={props.isOwn ? "luck-line luck-own" : "luck-line"}>
      <span class="luck-who">
        <PlayerName name={props.name} /> {props.house && <HouseMark />} <small>{props.did}</small>
      </span>
      <Signed value={props.chips} />
    </p>
  );
}
