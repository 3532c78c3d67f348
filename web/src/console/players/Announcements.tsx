import { useState } from "preact/hooks";
import { call, newId } from "../../api";
import { listAnnouncements, postAnnouncement, removeAnnouncement } from "../../api/generated/players";
import { ActionButton, Form, Panel, ProblemNotice, TextField, timeOfDay, useLoad, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { term } from "../wording/terms";

const t = words({
  title: ["Announcements", "通知"],
  text: ["Tell every player", "通知所有选手"],
  hint: [
    "It shows on every player’s page at once, so say nothing of a deal.",
    "通知会立即显示在每位选手的页面上，请勿提及任何一副牌的内容。",
  ],
  post: ["Announce", "发布"],
});

const REFRESH_MS = 15_000;

export function Announcements({ event: { event_id } }: EventProps) {
  const listed = useLoad(() => call(listAnnouncements, { event_id }), [], REFRESH_MS);
  // Trying the same text again cannot post it twice.
  const [draft, setDraft] = useState({ text: "", request_id: "" });
  const write = (text: string) => setDraft({ text, request_id: newId() });
  const post = async () => {
    await call(postAnnouncement, { event_id, ...draft });
    write("");
    listed.reload();
  };
  const posted = [...(listed.data?.announcements ?? [])].sort((one, other) => other.posted_at_ms - one.posted_at_ms);
  return (
    <Panel title={t("title")}>
      <Form onSubmit={post} submitLabel={t("post")} submitKind="plain">
        <TextField label={t("text")} hint={t("hint")} maxLength={500} value={draft.text} onChange={write} required />
      </Form>
      <ProblemNotice error={listed.error} />
      {posted.length > 0 && (
        <ul class="items">
          {posted.map(({ announcement_id, text, posted_at_ms }) => (
            <li key={announcement_id}>
              <div class="grow">
                {text}
                <small class="line">{timeOfDay(posted_at_ms)}</small>
              </div>
              <ActionButton
                size="small"
                onClick={() => call(removeAnnouncement, { event_id, announcement_id }).then(listed.reload)}
              >
                {term("remove")}
              </ActionButton>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
