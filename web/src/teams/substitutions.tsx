// How a captain's request reads, for the captain and the director alike.
import type { AskedSubstitution, SubstitutionStatus } from "../api/generated/captains";
import { Badge, type Tone, words } from "../ui";

const t = words({
  change: ["{incoming} for {leaving}", "{incoming} 替换 {leaving}"],
  illness: ["{incoming} for {leaving}, who is ill", "{incoming} 替换 {leaving}（因病）"],
  unspecified: ["–", "–"],
  waiting: ["Waiting", "等待批准"],
  approved: ["Approved", "已批准"],
  declined: ["Declined", "未批准"],
  taken_back: ["Taken back", "已撤回"],
  lapsed: ["Not answered", "未处理"],
});

const TONES: Partial<Record<SubstitutionStatus, Tone>> = { waiting: "warning", approved: "good", declined: "danger" };

export const substitutionText = ({ illness, incoming, leaving }: AskedSubstitution) =>
  t(illness ? "illness" : "change", { incoming: incoming?.name ?? "", leaving: leaving?.name ?? "" });

export function SubstitutionBadge({ request: { status } }: { request: AskedSubstitution }) {
  return <Badge tone={TONES[status]}>{t(status)}</Badge>;
}
