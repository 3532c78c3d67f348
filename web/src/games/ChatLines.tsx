import { useLayoutEffect, useRef } from "preact/hooks";
import type { ChatLine, Pairing } from "../api/generated/game_views";
import { PlayerName, words } from "../ui";

const t = words({ chat: ["Chat", "聊天"] });

export function ChatLines({ pairing, lines }: { pairing?: Pairing; lines: ChatLine[] }) {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
    <div ref={log} class="chat-lines" role="log" aria-label={t("chat")} tabIndex={0}>
      {lines.map(({ seat, text }, at) => (
        <p key={at}>
          <strong>
            <PlayerName name={pairing?.players[seat - 1]?.name ?? ""} />
          </strong>{" "}
          <bdi>{text}</bdi>
        </p>
      ))}
    </div>
  );
}
