import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Refusal, type Sparse } from "../../api";
import { type Event, updateEvent } from "../../api/generated/events";
import { Button, Form, fieldLabel, Notice, ProblemNotice, useAction, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { callWithConsent } from "../parts/consent";
import { ReasonField } from "../parts/forms";
import { term } from "../wording/terms";
import type { Draft } from "./draft";
import { isGroup, type Winner } from "./merged";
import { valueAt } from "./settings";

const t = words({
  onward: ["Save and continue", "保存并继续"],
  saved: ["Saved.", "已保存。"],
  clash: [
    "Someone else has changed “{field}” while you were editing. Choose, and then save again: your other changes are still here.",
    "你编辑期间，其他人修改了“{field}”。请先选择，再重新保存；你的其他修改仍然保留。",
  ],
  notSaved: ["Not saved", "尚未保存"],
  theirs: ["Show theirs", "显示对方的"],
  mine: ["Keep mine", "保留我的"],
});

export interface StepProps extends EventProps {
  /** Goes to the next step. */
  onward: () => void;
}

type Parts = Sparse<Pick<Event, "details" | "settings" | "publication">>;

export const saveParts = (event_id: string, parts: Parts, based_on: Parts, reason: string) =>
  callWithConsent(updateEvent, { event_id, ...parts, based_on, reason });

interface StepFormProps<T extends object> extends StepProps {
  draft: Draft<T>;
  /** Default: the draft holds parts of the event. A clash that it throws names a path into the draft. */
  save?: (reason: string) => Promise<unknown>;
  children: ComponentChildren;
}

/** Before play it leads on to the next step; afterwards a change is made by itself, with a reason. */
export function StepForm<T extends object>({ event, reload, onward, draft, children, ...props }: StepFormProps<T>) {
  const [reason, setReason] = useState("");
  const [clash, setClash] = useState<{ path: string; answer: object }>();
  const isPreparing = event.status === "preparing";
  const save = async (then?: () => void) => {
    setClash(undefined);
    try {
      await (props.save?.(reason) ?? saveParts(event.event_id, draft.value, draft.basis, reason));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "changed_meanwhile")) throw error;
      return setClash({ path: error.details.field ?? "", answer: draft.answer });
    } finally {
      reload();
    }
    draft.markSaved();
    then?.();
  };
  const saving = useAction(() => save());
  const stay = (
    <Button busy={saving.busy} onClick={() => document.querySelector("form")?.reportValidity() && saving.run()}>
      {term("save")}
    </Button>
  );
  return (
    <Form
      onSubmit={() => save(isPreparing ? onward : undefined)}
      submitLabel={isPreparing ? t("onward") : term("save")}
      actions={isPreparing && stay}
    >
      {children}
      {!isPreparing && <ReasonField value={reason} onChange={setReason} optional />}
      {draft.isSaved && <Notice tone="good">{t("saved")}</Notice>}
      {/* It can be settled only once their value has been fetched. */}
      {clash && clash.answer !== draft.answer && (
        <Clash draft={draft} path={clash.path} onSettled={() => setClash(undefined)} />
      )}
      <ProblemNotice error={saving.error} />
    </Form>
  );
}

function Clash<T extends object>({ draft, path, onSettled }: { draft: Draft<T>; path: string; onSettled: () => void }) {
  const choice = (label: string, winner: Winner) => (
    <Button onClick={() => [draft.settle(path, winner), onSettled()]}>{label}</Button>
  );
  // In a group, "mine" could overwrite a field of theirs that the message has not named.
  const isSingle = !isGroup(valueAt(draft.value, path));
  const actions = [choice(t("theirs"), "stored"), isSingle && choice(t("mine"), "mine")];
  return (
    <Notice tone="danger" title={t("notSaved")} actions={actions}>
      {t("clash", { field: fieldLabel(path) })}
    </Notice>
  );
}
