import { useState } from "preact/hooks";
import { call } from "../../api";
import { approveConditions, getConditions } from "../../api/generated/events";
import { audience, Button, Form, Loaded, Notice, Panel, TextField, useLoad, words } from "../../ui";
import { eventLink } from "../parts/addresses";
import { ConditionsSheet } from "../print/ConditionsSheet";
import type { StepProps } from "./StepForm";

const t = words({
  draft: [
    "Read these through. Approving publishes them, as they now stand.",
    "请通读以下规程。批准后即按现在的内容公布。",
  ],
  changed: [
    "The event has changed since these were approved. Approve them again to publish the changes.",
    "规程批准后赛事有改动。再次批准即可公布这些改动。",
  ],
  approved: ["These are approved and published.", "规程已批准并公布。"],
  by: ["Approved by", "批准方"],
  byHint: ["Such as the federation’s committee. If empty, you.", "如协会竞赛委员会。留空则为你本人。"],
  approve: ["Approve and continue", "批准并继续"],
  onward: ["Continue", "继续"],
  print: ["Print", "打印"],
});

export function ConditionsStep({ event, onward }: StepProps) {
  const { event_id } = event;
  const load = useLoad(() => call(getConditions, { event_id }), [event.version]);
  const [approved_by, setApprover] = useState("");
  const print = <Button href={eventLink(event_id, "print/conditions")}>{t("print")}</Button>;
  const proceed = (
    <Button kind="primary" onClick={onward}>
      {t("onward")}
    </Button>
  );
  return (
    <Loaded load={load}>
      {({ draft, published, changed }) => {
        const stands = published && !changed;
        const conditions = stands ? published : draft;
        return (
          <>
            {stands ? (
              <Notice tone="good" actions={[print, proceed]}>
                {t("approved")}
              </Notice>
            ) : (
              <Panel>
                <Form
                  onSubmit={() => call(approveConditions, { event_id, approved_by, draft }).then(onward)}
                  submitLabel={t("approve")}
                  actions={print}
                >
                  <Notice tone={published ? "warning" : "info"}>{t(published ? "changed" : "draft")}</Notice>
                  <div class="short-field">
                    <TextField
                      label={t("by")}
                      hint={`${t("byHint")} ${audience("whenApproved")}`}
                      value={approved_by}
                      onChange={setApprover}
                    />
                  </div>
                </Form>
              </Panel>
            )}
            {conditions && <ConditionsSheet event={event} conditions={conditions} />}
          </>
        );
      }}
    </Loaded>
  );
}
