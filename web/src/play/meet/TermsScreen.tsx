import { useRef, useState } from "preact/hooks";
import type { GameTerms } from "../../api/generated/contest_settings";
import { msToDeadline, wholeSeconds } from "../../games/clocks";
import { unscoredText } from "../../games/outcomes";
import { colourOf, opponentOf } from "../../games/sides";
import { timeText } from "../../games/terms";
import { joined, nameOfWord } from "../../meet/wording";
import {
  Badge,
  Button,
  classes,
  duration,
  HouseMark,
  Notice,
  PlayerName,
  SelectField,
  useLasting,
  useNow,
  words,
} from "../../ui";
import { common } from "../wording";
import type { InGame } from "./useGameActions";

const t = words({
  title: ["Agree on the terms", "商定对局条件"],
  left: ["Time to agree", "剩余时间"],
  main_seconds: ["Main time", "基本用时"],
  game_seconds: ["Game time", "局时"],
  byo_yomi_seconds: ["Byo-yomi", "读秒时间"],
  periods: ["Periods", "读秒次数"],
  move_seconds: ["Move time", "步时"],
  take_backs: ["Take-backs", "悔棋次数"],
  chat: ["Chat", "聊天"],
  none: ["None", "无"],
  noLimit: ["No limit", "不限"],
  yes: ["Allowed", "允许"],
  no: ["Off", "关闭"],
  accepted: ["Accepted", "已同意"],
  deciding: ["Deciding…", "考虑中…"],
  accept: ["Accept", "同意"],
  waiting: ["Waiting for your opponent…", "等待对方同意…"],
  propose: ["Propose these terms", "提议这些条件"],
  undo: ["Back to the offer", "恢复当前提议"],
  changed: ["Your opponent proposes other terms.", "对方提议了新的条件。"],
  noTime: ["Without byo-yomi, there must be some main time.", "没有读秒时，必须有基本用时。"],
});

type Term = keyof GameTerms;

const minutes = (...counts: number[]) => counts.map((count) => count * 60);
const CHOICES: Record<string, Partial<Record<Term, (number | boolean)[]>>> = {
  go: {
    main_seconds: minutes(0, 1, 5, 10, 15, 20, 30, 45, 60),
    byo_yomi_seconds: [10, 15, 20, 30, 40, 60],
    periods: [0, 1, 2, 3, 5, 10],
  },
  xiangqi: {
    main_seconds: minutes(3, 5, 10, 15, 20, 30, 45, 60),
    move_seconds: [0, 15, 30, 60, 90, 120, 180, 300],
    take_backs: [0, 1, 2, 3, 5],
    chat: [false, true],
  },
};
// Long enough to see what has changed, and to hold back a thumb that was on its way to Accept.
const LOOK_MS = 1500;

function choiceText(term: Term, value: number | boolean): string {
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  if (!value) return t(term === "move_seconds" ? "noLimit" : "none");
  return term.endsWith("_seconds") ? timeText(value) : String(value);
}

function TimeLeft({ view, now }: Pick<InGame, "view"> & { now(): number }) {
  useNow(250);
  return (
    <p class="headline-time" role="timer">
      {t("left")} <strong class="countdown">{duration(wholeSeconds(msToDeadline(view, now())) * 1000)}</strong>
    </p>
  );
}

/** One offer, which the player accepts or changes. A new offer starts it afresh. */
function Offer({ view, seat, actions, offered, before }: InGame & { offered: GameTerms; before?: GameTerms }) {
  const [draft, setDraft] = useState(offered);
  const room = view.pairing?.room ?? "";
  const choices = Object.entries(CHOICES[room] ?? {}) as [Term, (number | boolean)[]][];
  const hasAccepted = view.accepted.includes(seat);
  const isNews = !!before && !hasAccepted;
  const isHeld = !useLasting(true, LOOK_MS) && isNews;
  const isDrafted = choices.some(([term]) => draft[term] !== offered[term]);
  const hasNoTime = !draft.main_seconds && !draft.periods;
  // Where the organiser offers no byo-yomi, periods need a length.
  const change = (next: GameTerms) =>
    setDraft(next.periods && !next.byo_yomi_seconds ? { ...next, byo_yomi_seconds: 30 } : next);
  return (
    <section class="box stack">
      {isNews && <Notice tone="warning">{t("changed")}</Notice>}
      <div class="terms-fields">
        {choices.map(([term, values]) => (
          <div key={term} class={classes(isNews && before[term] !== offered[term] && "terms-changed")}>
            <SelectField
              label={t(term === "main_seconds" && room === "xiangqi" ? "game_seconds" : term)}
              value={Number(draft[term])}
              options={[...new Set([...values, offered[term]])]
                .sort((a, b) => Number(a) - Number(b))
                .map((value) => [Number(value), choiceText(term, value)])}
              onChange={(value) => change({ ...draft, [term]: term === "chat" ? !!value : value })}
            />
          </div>
        ))}
      </div>
      {hasNoTime && <Notice tone="danger">{t("noTime")}</Notice>}
      <Button
        kind="primary"
        size="large"
        class={isDrafted ? "terms-propose" : "terms-accept"}
        busy={actions.isSending}
        disabled={isDrafted ? hasNoTime : hasAccepted || isHeld}
        onClick={() => (isDrafted ? actions.act("propose", "", draft) : actions.act("accept"))}
      >
        {t(isDrafted ? "propose" : hasAccepted ? "waiting" : "accept")}
      </Button>
      {isDrafted && <Button onClick={() => setDraft(offered)}>{t("undo")}</Button>}
    </section>
  );
}

/** O2. */
export function TermsScreen({ now, ...game }: InGame & { now(): number }) {
  const { view, seat } = game;
  const { pairing, terms, step } = view;
  const seen = useRef<{ step: number; terms?: GameTerms; before?: GameTerms }>({ step, terms });
  // A page that opens on a later offer compares it with the first.
  if (step > 0) seen.current.before ??= pairing?.settings?.terms;
  if (seen.current.step !== step) seen.current = { step, terms, before: seen.current.terms };
  return (
    <div class="terms-screen stack">
      <section class="headline stack">
        <h2>{t("title")}</h2>
        <TimeLeft {...{ view, now }} />
        {pairing?.unscored && <p>{unscoredText(pairing)}</p>}
      </section>
      <ul class="box stack terms-players" aria-live="polite">
        {[opponentOf(seat), seat].map((side) => {
          const { name = "", team, house } = pairing?.players[side - 1] ?? {};
          const hasAccepted = view.accepted.includes(side);
          return (
            <li key={side}>
              <div>
                <PlayerName name={name} /> {house && <HouseMark />}
                <small>{joined(nameOfWord(colourOf(pairing, side)), side === seat ? common("you") : team)}</small>
              </div>
              <Badge tone={hasAccepted ? "good" : "neutral"}>{t(hasAccepted ? "accepted" : "deciding")}</Badge>
            </li>
          );
        })}
      </ul>
      {terms && <Offer key={step} {...game} offered={terms} before={seen.current.before} />}
    </div>
  );
}
