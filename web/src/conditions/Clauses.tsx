import type { Conditions } from "../api/generated/events";
import { howWon, Rules } from "../meet/Rules";
import { duplicateParts, type Part } from "./duplicate";
import { t } from "./wording";
import "./conditions.css";

function partsOf(conditions: Conditions): Part[] {
  if (conditions.contest) return [[t("winning"), howWon(conditions.contest)]];
  if (conditions.settings?.play) return duplicateParts(conditions, conditions.settings, conditions.settings.play);
  return [
    [t("winning"), [t("meetWin"), t("medalTable")]],
    [t("meetQualifiers"), [t("meetEntry"), t("meetAdvice")]],
  ];
}

/** The conditions of contest of any kind of event, in the same words on paper and on the public site. */
export function Clauses({ conditions }: { conditions: Conditions }) {
  const notes = conditions.details?.notes;
  return (
    <>
      {partsOf(conditions).map(
        ([title, clauses]) =>
          clauses.some(Boolean) && (
            <section key={title} class="clauses">
              <h3>{title}</h3>
              <ol>{clauses.map((clause, index) => clause && <li key={index}>{clause}</li>)}</ol>
            </section>
          ),
      )}
      {conditions.contest && <Rules settings={conditions.contest} />}
      {notes && (
        <section class="clauses">
          <h3>{t("notes")}</h3>
          <p>{notes}</p>
        </section>
      )}
    </>
  );
}
