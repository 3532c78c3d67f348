import type { PlayedOn } from "../../api/generated/rulings";
import { Notice, PlayerName, SelectField, words } from "../../ui";

const t = words({
  title: ["Results after the three-stack rule is met", "达到三倍筹码出局条件之后的成绩"],
  certain: ["is out after deal {deal}, and has later results.", "在第 {deal} 副后出局，但表中还有之后的成绩。"],
  possible: [
    "may be out after deal {deal} or later, depending on the other tables, and has results after that.",
    "视其他牌桌的成绩，可能在第 {deal} 副或更晚出局，而表中还有之后的成绩。",
  ],
  question: ["Do those later results count?", "之后的成绩是否计入？"],
  hint: ["The others at the table keep their results either way.", "无论怎样选择，同桌其他选手的成绩都不变。"],
  unanswered: ["Choose…", "请选择…"],
  stop: ["No: the total stops there, as in evenhand score (C6)", "不计入：总分到此为止，与 evenhand score 一致（C6）"],
  stand: ["Yes: the table could not know, so they stand (C7)", "计入：牌桌当时无从得知，已打的牌有效（C7）"],
});

export type PlayedOnAnswer = "unanswered" | "stop" | "stand";

interface Props {
  players: PlayedOn[];
  answer: PlayedOnAnswer;
  onAnswer: (answer: PlayedOnAnswer) => void;
}

export function PlayedOnQuestion({ players, answer, onAnswer }: Props) {
  const answers: PlayedOnAnswer[] = answer === "unanswered" ? [answer, "stop", "stand"] : ["stop", "stand"];
  return (
    <>
      <Notice tone="warning" title={t("title")}>
        {players.map(({ player, deal, is_certain }) => (
          <span class="line" key={player?.player_id}>
            <PlayerName name={player?.name ?? ""} wrap /> {t(is_certain ? "certain" : "possible", { deal })}
          </span>
        ))}
      </Notice>
      <SelectField
        label={t("question")}
        hint={t("hint")}
        value={answer}
        onChange={onAnswer}
        options={answers.map((one) => [one, t(one)] as const)}
      />
    </>
  );
}
