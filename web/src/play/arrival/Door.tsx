import { useLayoutEffect, useState } from "preact/hooks";
import { askToJoin } from "../../api/generated/players";
import { callOpen } from "../../api/http";
import { newId } from "../../api/ids";
import { Button, Form, navigate, remembered, TextField, words } from "../../ui";
import { signUpsFor, standingPath } from "../signUp/kept";
import { forget, type Pass, passFor } from "./passes";
import { Welcome } from "./Welcome";

const t = words({
  title: ["Join the game", "加入比赛"],
  what: [
    "Duplicate hold’em: every table gets the same cards. You win by playing yours better than the others in your seat.",
    "复式德州扑克：每桌的牌都相同。同样的牌，比同座位的其他选手打得好，你就赢。",
  ],
  name: ["Your name", "你的名字"],
  seenBy: ["Shown at your table and in the standings.", "会显示在牌桌和成绩榜上。"],
  signedUp: ["I have signed up, as {name}", "我已报名（{name}）"],
  join: ["Join", "加入"],
});

const ASK_MS = 10_000;
const LONGEST_NAME = 60;

/** The last request at a door. It outlives a reload, so that a lost answer does not make a second player. */
const asked = remembered("door-request", { eventId: "", code: "", id: "", name: "" });

export const canAskAgain = (pass: Pass) => asked.value.eventId === pass.event_id;

/** For one who was turned away, such as over a name that the director did not know. */
export function askAgain(pass: Pass): void {
  asked.set({ ...asked.value, id: "" });
  forget(pass);
  navigate(`/${pass.event_id}/join/${asked.value.code}`, { replace: true });
}

export function Door({ eventId, code }: { eventId: string; code: string }) {
  const [name, setName] = useState(asked.value.name);
  const held = passFor(eventId);
  const isKnown = !!held && !held.isVoid;
  const signUp = signUpsFor(eventId).at(-1);
  useLayoutEffect(() => {
    if (!isKnown) return;
    if (canAskAgain(held)) asked.set({ ...asked.value, code });
    navigate(`/${eventId}`, { replace: true });
  }, [isKnown]);
  const ask = async () => {
    const id = (!held && asked.value.eventId === eventId && asked.value.id) || newId();
    if (held) forget(held);
    asked.set({ eventId, code, id, name });
    const request = { event_id: eventId, code, name: name.trim(), request_id: id };
    const own = await callOpen(askToJoin, request, { timeoutMs: ASK_MS });
    navigate(`/${eventId}/${own.code}`, { replace: true });
  };
  if (isKnown) return null;
  return (
    <Welcome title={t("title")}>
      <p class="muted">{t("what")}</p>
      {signUp && (
        <Button kind="primary" href={`#${standingPath(eventId)}`}>
          {t("signedUp", { name: signUp.name })}
        </Button>
      )}
      <Form submitLabel={t("join")} onSubmit={ask}>
        <TextField
          label={t("name")}
          hint={t("seenBy")}
          value={name}
          onChange={setName}
          maxLength={LONGEST_NAME}
          autoComplete="nickname"
          required
          autoFocus
        />
      </Form>
    </Welcome>
  );
}
