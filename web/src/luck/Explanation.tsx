import { words } from "../ui";
import { luckWords } from "./wording";
import "./luck.css";

const t = words({
  what: ["What is this?", "这是什么？"],
  luck: [
    "Everyone in a seat holds the same cards, but an all-in before the river still hangs on the cards to come. We count every board that could have followed. Luck is what the player got, less what they would get on average.",
    "同座位的选手拿同样的牌，但河牌之前的全下仍要看后面发什么牌。我们把所有可能的公共牌都算一遍，实际输赢减去平均应得，就是运气。",
  ],
  margin: [
    "How far the player is ahead of the others who held the same cards, without carry-over or adjustments. A few big pots can make anyone look good, so the range shows what they might make over as many deals in the long run. It is right about 19 times in 20. While it includes 0, chance alone could explain the margin.",
    "与拿同样牌的选手相比领先多少，不含结转点数和调整分。几个大底池就能让任何人显得很强，所以用一个范围表示：长期来看，打同样多副牌可能得到的分差，20 次中约有 19 次估得准。只要范围包含 0，分差就可能只是偶然。",
  ],
  never: ["None of this ever changes a score or a place.", "这些数据仅供参考，绝不改变成绩或名次。"],
});

export function Explanation() {
  return (
    <details class="luck-more">
      <summary>{t("what")}</summary>
      <dl class="luck-terms">
        <dt>{luckWords("luck")}</dt>
        <dd>{t("luck")}</dd>
        <dt>{luckWords("margin")}</dt>
        <dd>{t("margin")}</dd>
      </dl>
      <p>
        <strong>{t("never")}</strong>
      </p>
    </details>
  );
}
