import { useEffect, useState } from "preact/hooks";
import type { GameView } from "../../api/generated/game_views";
import { ChatLines } from "../../games/ChatLines";
import { opponentOf } from "../../games/sides";
import { Button, ProblemNotice, remembered, useAction, useObservable, words } from "../../ui";
import { usePlayer } from "../player";
import { ReportButton } from "./ReportButton";
import type { InGame } from "./useGameActions";

const t = words({
  say: ["Say something", "说点什么"],
  unread: ["New in the chat:", "新消息："],
  send: ["Send", "发送"],
  mute: ["Mute", "屏蔽对方"],
  unmute: ["Unmute", "取消屏蔽"],
  muted: ["Your opponent is muted. They are not told.", "已屏蔽对方的消息，对方不会知道。"],
});

const LONGEST_LINE = 200;
const MOST_MUTED = 200;

/** Players, by event. They stay muted in later games on this device. */
const muted = remembered<string[]>("play.muted", []);

function useMuting({ pairing }: GameView, seat: number) {
  const { event_id: eventId } = usePlayer().connection.pass;
  const whom = `${eventId}/${pairing?.players[opponentOf(seat) - 1]?.player_id}`;
  const isMuted = useObservable(muted).includes(whom);
  const toggle = () =>
    muted.set(isMuted ? muted.value.filter((other) => other !== whom) : [...muted.value, whom].slice(-MOST_MUTED));
  return { isMuted, toggle };
}

const chatForm = () => document.querySelector(".chat-box > form");

/** On a phone the chat is below the board, so the opponent's latest line waits in the top bar until it is seen. */
export function UnreadLine({ view, seat }: InGame) {
  const { isMuted } = useMuting(view, seat);
  const lines = view.chat.filter((line) => line.seat !== seat);
  const [read, setRead] = useState(lines.length);
  const [isInView, setInView] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((changes) => setInView(!!changes.at(-1)?.isIntersecting));
    const form = chatForm();
    if (form) watcher.observe(form);
    return () => watcher.disconnect();
  }, [view.stage]);
  useEffect(() => {
    if (isInView || isMuted) setRead(lines.length);
  }, [isInView, isMuted, lines.length]);
  if (isInView || isMuted || lines.length <= read) return null;
  return (
    <Button size="small" class="chat-unread" onClick={() => chatForm()?.scrollIntoView({ block: "nearest" })}>
      <span class="visually-hidden">{t("unread")}</span>
      <bdi>{lines.at(-1)?.text}</bdi>
    </Button>
  );
}

export function Chat({ view, seat, actions }: InGame) {
  const { pairing } = view;
  const opponent = pairing?.players[opponentOf(seat) - 1];
  const { isMuted, toggle } = useMuting(view, seat);
  const [text, setText] = useState("");
  const saying = useAction(async () => {
    await actions.send("say", text);
    // The next line may have been begun meanwhile.
    setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
  });
  useEffect(() => {
    // A line that is added above the field would push it off the screen.
    if (chatForm()?.contains(document.activeElement)) chatForm()?.scrollIntoView({ block: "nearest" });
  }, [view.chat.length]);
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
