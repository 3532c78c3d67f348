// The meet's one next step towards people playing.
import { call } from "../../api";
import { type Meet, stepContest } from "../../api/generated/meets";
import { dayName } from "../../meet/wording";
import { Button, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventLink } from "../parts/addresses";
import { AskButton } from "../parts/forms";
import { toWallClock } from "../parts/zonedTime";

const t = words({
  enter: ["Enter the players", "录入选手"],
  enterHow: [
    "One entry is good for every qualifier. Load a list, take them from the register, or let them sign up. Latecomers can join at any time.",
    "一次报名即可参加所有预选赛。可以导入名单、从会员名册选取，或让选手自行报名；开赛后也可随时补报。",
  ],
  start: ["Hand out the links, and start the qualifiers", "发放链接并开启预选赛"],
  startHow: [
    "{count} {count|player is|players are} entered. Each plays from their own link; those who signed up have theirs.",
    "已有 {count} 名选手报名。每人用自己的链接参赛；自行报名的选手已有链接。",
  ],
  playing: ["The qualifiers are under way", "预选赛进行中"],
  playingHow: [
    "{count} {count|player is|players are} entered. The rooms are open in each qualifier’s windows.",
    "已有 {count} 名选手报名。对局室在各预选赛的计分时段内开放。",
  ],
  early: ["No room opens before {date}.", "对局室最早于 {date} 开放。"],
  late: [
    "The last day was {date}, so no room opens. Finish each qualifier, or change its dates.",
    "最后一天是 {date}，对局室不再开放。请结束各预选赛，或修改其日期。",
  ],
  entries: ["Entry list", "报名名单"],
  signUp: ["Let players sign up", "开放网上报名"],
  links: ["Hand out the links", "发放链接"],
  startAll: ["Start {count|the qualifier|the qualifiers}", "开启预选赛"],
  startAllHow: [
    "Each room then opens by itself, within its qualifier’s dates and windows. You can still change those.",
    "此后各对局室将按预选赛的日期和时段自动开放，日期和时段仍可修改。",
  ],
});

export function MeetStep({ event, meet, reload }: EventProps & { meet: Meet }) {
  const { event_id, players } = event;
  const open = meet.contests.filter(({ settings, phase }) => settings?.qualifier?.online && phase !== "finished");
  if (!open.length) return null;
  const waiting = open.filter(({ phase }) => phase !== "live");
  const step = !players ? "enter" : waiting.length ? "start" : "playing";
  const dates = (name: "first_date" | "last_date") => open.map((one) => one.settings?.qualifier?.[name] ?? "").sort();
  const [first = "", last = ""] = [dates("first_date")[0], dates("last_date").at(-1)];
  const today = toWallClock(Date.now(), event.details?.time_zone || "UTC").slice(0, 10);
  const startAll = async () => {
    for (const one of waiting) await call(stepContest, { event_id: one.event?.event_id ?? "", step: "start" });
  };
  const to = (path: string, label: "entries" | "signUp" | "links", isMain = false) => (
    <Button kind={isMain ? "primary" : undefined} href={eventLink(event_id, path)}>
      {t(label)}
    </Button>
  );
  return (
    <section class="next-step" data-step={step}>
      <div class="grow">
        <h2>{t(step)}</h2>
        <p>{t(`${step}How`, { count: players })}</p>
        {today < first && <p>{t("early", { date: dayName(first) })}</p>}
        {today > last && <p>{t("late", { date: dayName(last) })}</p>}
      </div>
      <div class="row">
        {step !== "start" && to("entries", "entries", step === "enter")}
        {step === "enter" ? to("sign-up", "signUp") : to("links", "links", step === "start")}
        {waiting.length > 0 && (
          <AskButton
            label={t("startAll", { count: waiting.length })}
            explanation={t("startAllHow")}
            ask={false}
            onSubmit={startAll}
            onDone={reload}
          />
        )}
      </div>
    </section>
  );
}
