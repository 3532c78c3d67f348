import { useState } from "preact/hooks";
import type { DouDizhuPosition } from "../../api/generated/dou_dizhu_position";
import { KeyButton, keepFocusOffButtons } from "../../table/play/keys";
import { Button } from "../../ui";
import type { BoardProps } from "../board";
import { highestFirst, placesOf } from "./cards";
import { Fan } from "./Fan";
import { callText, t } from "./wording";
import "./hand.css";

const BIDS = ["bid 1", "bid 2", "bid 3"];

interface HandProps extends Pick<BoardProps, "view" | "seat" | "isSending"> {
  table: DouDizhuPosition;
  /** The hand with its suits. */
  held: string[];
  onSend(cards: string[]): void;
  act: NonNullable<BoardProps["act"]>;
}

function prompt({ view, table, seat }: HandProps): string {
  const { phase, to_move } = table;
  if (view.clocks[seat - 1]?.absent) return t("autoPlaying");
  if (to_move !== seat) return t("waiting", { name: view.pairing?.players[to_move - 1]?.name ?? "" });
  if (phase === "bidding" || phase === "kicking" || phase === "pulling") return t(phase);
  return t(!table.to_beat ? "lead" : table.hints.length ? "beat" : "cannotBeat");
}

/** The player's cards and buttons. Cards may be picked ahead of the turn, and stay picked until the hand changes. */
export function Hand(props: HandProps) {
  const { view, table, seat, held, act, onSend, isSending = false } = props;
  const hand = highestFirst(table.hand);
  const [picked, pick] = useState({ from: "", places: [] as number[] });
  const chosen = picked.from === table.hand ? picked.places : [];
  const choose = (places: number[]) => pick({ from: table.hand, places });
  const cards = [...hand.keys()]
    .flatMap((place) => (chosen.includes(place) ? hand[place] : []))
    .reverse()
    .join("");
  const { calls, hints, phase } = table;
  const mustPass = table.to_move === seat && !hints.length;
  const isAbsent = view.clocks[seat - 1]?.absent;

  const showNextHint = () => choose(placesOf(hints[(hints.indexOf(cards) + 1) % hints.length] ?? "", hand));
  const say = async (call: string) => (await act("move", call)) && call === "pass" && choose([]);
  const play = () => {
    onSend(held.filter((_, place) => chosen.includes(place)));
    return act("move", cards);
  };
  const callButton = (call: string, shortcut: string, isBest = false) => (
    <KeyButton
      key={call}
      kind={isBest ? "primary" : "plain"}
      shortcut={shortcut}
      busy={isSending}
      disabled={isSending || !calls.includes(call)}
      onClick={() => say(call)}
    >
      {callText(call, phase)}
    </KeyButton>
  );
  const buttons = () => {
    if (phase === "bidding") return [callButton("pass", "P"), ...BIDS.map((bid) => callButton(bid, bid.slice(-1)))];
    if (phase !== "playing") {
      return calls.length > 0 && [callButton("pass", "P"), callButton(phase === "kicking" ? "kick" : "pull", "K")];
    }
    return (
      <>
        {callButton("pass", "P", mustPass)}
        <KeyButton shortcut="H" disabled={!hints.length} onClick={showNextHint}>
          {t("hint")}
        </KeyButton>
        <KeyButton
          kind={mustPass ? "plain" : "primary"}
          shortcut="Enter"
          busy={isSending}
          disabled={isSending || !hints.length || !cards}
          onClick={play}
        >
          {t("play")}
        </KeyButton>
      </>
    );
  };

  return (
    <div class="ddz-own">
      <p class="ddz-prompt" role="status">
        {prompt(props)}
      </p>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps Enter for Play */}
      <div class="ddz-buttons" onMouseDown={keepFocusOffButtons}>
        {isAbsent ? (
          <Button kind="primary" busy={isSending} onClick={() => act("return")}>
            {t("comeBack")}
          </Button>
        ) : (
          buttons()
        )}
      </div>
      <Fan cards={held} chosen={chosen} onChoose={choose} />
      <div class="ddz-extras">
        <KeyButton kind="quiet" size="small" shortcut="Escape" disabled={!cards} onClick={() => choose([])}>
          {t("clear")}
        </KeyButton>
        <Button kind="quiet" size="small" busy={isSending} disabled={isAbsent} onClick={() => act("sit_out")}>
          {t("autoPlay")}
        </Button>
      </div>
    </div>
  );
}
