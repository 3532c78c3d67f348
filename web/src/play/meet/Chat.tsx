import { useState } from "preact/hooks";
import { ChatLines } from "../../games/ChatLines";
import { opponentOf } from "../../games/sides";
import { Button, ProblemNotice, remembered, useAction, useObservable, words } from "../../ui";
import { usePlayer } from "../player";
import { ReportButton } from "./ReportButton";
import type { InGame } from "./useGameActions";

const t = words({
  say: ["Say something", "说点什么"],
  send: ["Send", "发送"],
  mute: ["Mute", "屏蔽对方"],
  unmute: ["Unmute", "取消屏蔽"],
  muted: ["Your opponent is muted. They are not told.", "已屏蔽对方的消息，对方不会知道。"],
});

const LONGEST_LINE = 200;
const MOST_MUTED = 200;

/** Players, by event. They stay muted in later games on this device. */
const muted = remembered<string[]>("play.muted", []);

export function Chat({ view, seat, actions }: InGame) {
  const { event_id: eventId } = usePlayer().connection.pass;
  const { pairing } = view;
  const opponent = pairing?.players[opponentOf(seat) - 1];
  const whom = `${eventId}/${opponent?.player_id}`;
  const isMuted = useObservable(muted).includes(whom);
  const toggle = () =>
    muted.set(isMuted ? muted.value.filter((other) => other !== whom) : [...muted.value, whom].slice(-MOST_MUTED));
  const [text, setText] = useState("");
  const saying = useAction(async () => {
    await actions.send("say", text);
    // The next line may have been begun meanwhile.
    setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
  });
  const submit = (event: Event) => {
    event.preventDefault();
    if (text.trim()) void saying.run();
  };
  if (opponent?.house) return null;
  return (
    <section class="chat-box stack">
      <ChatLines pairing={pairing} lines={view.chat.filter((line) => !isMuted || line.seat === seat)} />
      {isMuted && <small>{t("muted")}</small>}
      <form onSubmit={submit}>
        <input
          aria-label={t("say")}
          placeholder={t("say")}
          maxLength={LONGEST_LINE}
          autocomplete="off"
          enterkeyhint="send"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Button submit busy={saying.busy}>
          {t("send")}
        </Button>
      </form>
      <ProblemNotice error={saying.error} />
      <div class="row meet-buttons">
        <Button kind="quiet" onClick={toggle}>
          {t(isMuted ? "unmute" : "mute")}
        </Button>
        {!view.outcome && <ReportButton pairing={pairing} />}
      </div>
    </section>
  );
}
