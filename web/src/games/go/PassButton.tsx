import { useState } from "preact/hooks";
import { Button, Dialog, Form } from "../../ui";
import type { BoardProps } from "../board";
import { t } from "./wording";

/** It asks first: the button lies under the thumb, and a pass cannot be taken back. */
export function PassButton({ view, position, seat, act, isSending }: BoardProps) {
  const [askedAt, ask] = useState<number>();
  const close = () => ask(undefined);
  const pass = async () => {
    await act?.("move", "pass");
    close();
  };
  return (
    <>
      <Button busy={!!isSending} disabled={view.to_move !== seat} onClick={() => ask(view.step)}>
        {t("pass")}
      </Button>
      {askedAt === view.step && (
        <Dialog title={t("pass")} onClose={close}>
          <div class="sheet-body">
            <Form onSubmit={pass} submitLabel={t("passNow")} actions={<Button onClick={close}>{t("stay")}</Button>}>
              <p>{t(position.go?.last_move === "pass" ? "secondPass" : "firstPass")}</p>
            </Form>
          </div>
        </Dialog>
      )}
    </>
  );
}
