// Over HTTP/1.1 a browser has six connections to a host, for all its pages together. Two are kept free.
const MOST_STREAMS = 4;

type Call = { kind: "hello" | "here" | "bye"; ticket: string };

/**
 * A place in the browser's queue for streams, in order of arrival. Web Locks would do this, but need https.
 * A page that dies without a word keeps its place, which only makes a later one poll.
 */
export class StreamSlot {
  private readonly ticket = `${Date.now()} ${Math.random()}`;
  private readonly ahead = new Set<string>();
  private readonly channel = new BroadcastChannel("evenhand.streams");

  constructor(onChange: () => void) {
    this.channel.onmessage = ({ data: { kind, ticket } }: MessageEvent<Call>) => {
      const wasHeld = this.isHeld;
      if (kind === "bye") this.ahead.delete(ticket);
      else if (ticket < this.ticket) this.ahead.add(ticket);
      else if (kind === "hello") this.say("here");
      if (this.isHeld !== wasHeld) onChange();
    };
    this.say("hello");
    addEventListener("pagehide", this.sayBye);
  }

  private readonly sayBye = () => this.say("bye");

  get isHeld(): boolean {
    return this.ahead.size < MOST_STREAMS;
  }

  leave(): void {
    removeEventListener("pagehide", this.sayBye);
    this.sayBye();
    this.channel.close();
  }

  private say(kind: Call["kind"]): void {
    this.channel.postMessage({ kind, ticket: this.ticket });
  }
}
