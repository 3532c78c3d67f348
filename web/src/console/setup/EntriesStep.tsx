import { updateEvent } from "../../api/generated/events";
import { Button, Form, Notice, NumberField, Panel, words } from "../../ui";
import { EntryImport, replacementWarning } from "../entries/EntryImport";
import { callWithConsent } from "../parts/consent";
import { usesDecks } from "../parts/kinds";
import { useDraft } from "./draft";
import type { StepProps } from "./StepForm";

const t = words({
  keep: ["Keep it and continue", "保留并继续"],
  later: ["No list yet?", "还没有名单？"],
  players: ["Players expected", "预计人数"],
  teams: ["Teams expected", "预计队数"],
  why: [
    "Sessions are planned by this until there is a list, so the card room can start on the decks.",
    "在导入名单之前按此数安排场次，备牌室可以提前备牌。",
  ],
  whyOnPhones: ["Sessions are planned by this until there is a list.", "在导入名单之前按此数安排场次。"],
  plan: ["Plan by this and continue", "按此安排并继续"],
});

export function EntriesStep({ event, reload, onward }: StepProps) {
  const draft = useDraft(event, { expected_entries: event.expected_entries });
  const plan = () =>
    callWithConsent(updateEvent, { event_id: event.event_id, ...draft.value, based_on: draft.basis }).catch((error) => {
      // The refusal has told of the other figure, so a second try replaces it.
      if (error?.code === "changed_meanwhile") draft.settle("expected_entries", "mine");
      throw error;
    });
  const done = () => {
    reload();
    onward();
  };
  return (
    <>
      {event.players > 0 && (
        <Notice actions={<Button onClick={onward}>{t("keep")}</Button>}>{replacementWarning(event.players)}</Notice>
      )}
      <Panel>
        <EntryImport event={event} reload={done} />
      </Panel>
      {!event.players && (
        <Panel title={t("later")}>
          <Form onSubmit={() => plan().then(done)} submitLabel={t("plan")} submitKind="plain">
            <div class="short-field">
              <NumberField
                label={t(event.settings?.kind === "team_cup" ? "teams" : "players")}
                hint={t(usesDecks(event) ? "why" : "whyOnPhones")}
                {...draft.field<number>("expected_entries")}
                min={0}
              />
            </div>
          </Form>
        </Panel>
      )}
    </>
  );
}
