// An event's sign-up in words, the same on the public site, the form and the console.
import type { SignUpSummary } from "../api/generated/sign_up_settings";
import { words } from "../ui";
import { locale } from "../ui/language";

const t = words({
  soon: ["Sign-up opens on {time}", "{time} 开放报名"],
  open: ["Sign-up is open", "正在报名"],
  queue: ["Full: the waiting list is open", "名额已满，可登记候补"],
  full: ["Every place is taken", "名额已满"],
  closed: ["Sign-up is closed", "报名已截止"],
  left: ["{count} {count|place|places} left", "还剩 {count} 个名额"],
  waiting: ["{count} waiting", "{count} 人候补"],
  closes: ["Closes on {time}", "{time} 截止"],
  members: ["Members only", "仅限会员"],
  approval: ["Needs the director’s approval", "须经裁判长批准"],
});

export type SignUpPhase = "soon" | "open" | "queue" | "full" | "closed";

export function phaseOf({ settings, over, places_left }: SignUpSummary, nowMs: number): SignUpPhase {
  if (!settings?.enabled || over || (settings.closes_at_ms > 0 && settings.closes_at_ms <= nowMs)) return "closed";
  if (nowMs < settings.opens_at_ms) return "soon";
  if (places_left !== 0) return "open";
  return settings.waiting_list ? "queue" : "full";
}

export const takesSignUps = (phase: SignUpPhase) => phase === "open" || phase === "queue";

export function describeSignUp(summary: SignUpSummary, timeZone: string, nowMs: number) {
  const { settings, places_left, waiting } = summary;
  const when = (atMs = 0) =>
    new Date(atMs).toLocaleString(locale(), {
      ...{ year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" },
      ...{ timeZone: timeZone || "UTC", timeZoneName: "short" },
    });
  const phase = phaseOf(summary, nowMs);
  const facts = [
    !!places_left && t("left", { count: places_left }),
    waiting > 0 && t("waiting", { count: waiting }),
    !!settings?.closes_at_ms && t("closes", { time: when(settings.closes_at_ms) }),
    settings?.members_only && t("members"),
    settings?.needs_approval && t("approval"),
  ];
  return {
    phase,
    title: t(phase, { time: when(settings?.opens_at_ms) }),
    facts: phase === "closed" ? "" : facts.filter(Boolean).join(" · "),
  };
}
