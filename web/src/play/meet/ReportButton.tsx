import { useState } from "preact/hooks";
import type { Pairing } from "../../api/generated/game_views";
import { reportGame } from "../../api/generated/lobby";
import { Button, Dialog, Form, TextField, words } from "../../ui";
import { usePlayer } from "../player";

const t = words({
  report: ["Report", "举报"],
  reported: ["Reported", "已举报"],
  title: ["Report this game", "举报这一局"],
  what: ["What happened?", "发生了什么？"],
  hint: [
    "The director sees this with the moves and the chat. Your opponents are not told.",
    "裁判长会看到这段说明，以及对局过程和聊天记录。对方不会收到通知。",
  ],
  send: ["Send to the director", "提交给裁判长"],
});

const LONGEST_TEXT = 500;

export function ReportButton({ pairing }: { pairing?: Pairing }) {
  const { connection } = usePlayer();
  const [stage, setStage] = useState<"offered" | "writing" | "sent">("offered");
  const [text, setText] = useState("");
  if (pairing?.unscored === "practice") return null;
  const send = () => connection.call(reportGame, { game: pairing?.game_id, text }).then(() => setStage("sent"));
  return (
    <>
      <Button kind="quiet" disabled={stage === "sent"} onClick={() => setStage("writing")}>
        {t(stage === "sent" ? "reported" : "report")}
      </Button>
      {stage === "writing" && (
        <Dialog title={t("title")} onClose={() => setStage("offered")}>
          <div class="sheet-body">
            <Form onSubmit={send} submitLabel={t("send")} disabled={!text.trim()}>
              <TextField
                label={t("what")}
                hint={t("hint")}
                rows={4}
                maxLength={LONGEST_TEXT}
                value={text}
                onChange={setText}
              />
            </Form>
          </div>
        </Dialog>
      )}
    </>
  );
}
