import type { ComponentChildren } from "preact";
import type { ContestSettings } from "../api/generated/contest_settings";
import type { ContestPhase } from "../api/generated/contest_views";
import type { Meet, MeetContest } from "../api/generated/meets";
import { Badge, Panel } from "../ui";
import { Medallists } from "./Medals";
import { contestTitle, dayName, dayRange, meetTerm, nameOfWord, phaseName } from "./wording";

export function PhaseBadge({ phase = "preparing" }: { phase?: ContestPhase }) {
  return <Badge tone={phase === "live" ? "good" : phase === "drawn" ? "info" : "neutral"}>{phaseName(phase)}</Badge>;
}

export function datesOf({ qualifier, day }: Partial<ContestSettings> = {}): string {
  if (qualifier) return dayRange(qualifier.first_date, qualifier.last_date);
  return day?.date ? `${dayName(day.date)} ${day.starts}` : "";
}

interface DisciplinesProps {
  meet: Meet;
  linkTo: (eventId: string) => string;
  /** Under a contest's dates. */
  remark?: (contest: MeetContest) => ComponentChildren;
}

/** A panel for each discipline, with its qualifier, its final and its medallists. */
export function Disciplines({ meet, linkTo, remark }: DisciplinesProps) {
  const disciplines = [...new Set(meet.contests.map(({ settings }) => settings?.discipline ?? ""))];
  const line = (contest: MeetContest) => (
    <a key={contest.event?.event_id} class="meet-contest" href={linkTo(contest.event?.event_id ?? "")}>
      <strong aria-hidden="true">{meetTerm(contest.settings?.qualifier ? "qualifier" : "final")}</strong>
      <span class="visually-hidden">{contestTitle(contest.settings)}</span>
      <PhaseBadge phase={contest.phase} />
      <small>{datesOf(contest.settings)}</small>
      {remark?.(contest)}
    </a>
  );
  return (
    <div class="grid meet-disciplines">
      {disciplines.map((discipline) => (
        <Panel key={discipline} title={nameOfWord(discipline)}>
          {meet.contests.filter(({ settings }) => settings?.discipline === discipline).map(line)}
          <Medallists meet={meet} discipline={discipline} />
        </Panel>
      ))}
    </div>
  );
}
