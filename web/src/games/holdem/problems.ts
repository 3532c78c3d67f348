import { translateProblems } from "../../ui";

translateProblems({
  between_hands: "这手牌已结束，请等待下一手。",
});
