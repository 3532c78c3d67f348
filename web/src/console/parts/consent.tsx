// A change that would void work is refused with a list of the losses. The director sees them, and decides.
import { call, Refusal, type Sparse } from "../../api";
import type { Consent } from "../../api/generated/common";
import { getEvent, updateEvent } from "../../api/generated/events";
import type { Route } from "../../api/route";
import { nameOfWord } from "../../meet/wording";
import { Button, Dialog, Notice, Observable, useObservable, words } from "../../ui";

const t = words({
  title: ["This undoes work that has been done", "这会使已完成的工作作废"],
  draw: [
    "The draw of session {session} is cancelled. Draw again, and replace any seating list that was printed.",
    "第 {session} 场的抽签将被取消。须重新抽签，并更换已打印的座位表。",
  ],
  numbers: ["The players’ drawn numbers are cancelled. Draw them again.", "已抽的签号将被取消，须重新抽签。"],
  decks: [
    "Session {session} goes from {from} seats a table to {to}. The card room has begun on its decks: every one must be stacked and sealed again.",
    "第 {session} 场将由每桌 {from} 座改为 {to} 座。备牌室已经开始排牌，每一副都须重新排牌和封存。",
  ],
  dropped: [
    "Session {session} will not be played. The card room has begun on its decks.",
    "第 {session} 场将不再进行。备牌室已经开始为它排牌。",
  ],
  ladder: [
    "{discipline} qualifier: every game is judged anew, so its ladder can change.",
    "{discipline}预选赛：所有对局将重新判定是否计入，积分榜可能改变。",
  ],
  finalists: [
    "{discipline} qualifier: every game is judged anew, so its ladder can change, and with it the finalists that it has already named.",
    "{discipline}预选赛：所有对局将重新判定是否计入，积分榜和已经产生的决赛名单都可能改变。",
  ],
  links: [
    "The {count} players’ links stop working, and everyone needs a new one. To keep them, add or correct single entries.",
    "已有的 {count} 个选手链接将全部失效，须重新发放。若要保留链接，请逐条添加或更正报名。",
  ],
  marks: [
    "{count} {count|player loses|players lose} their marks of having paid or checked in.",
    "{count} 名选手的缴费和签到标记将丢失。",
  ],
  sign_ups: [
    "{count} who signed up and {count|has|have} a place {count|is|are} not on the entry list, and will not be drawn. Put them on it under Sign-up, or draw under Check-in.",
    "有 {count} 人已报名并获得名额，但尚未列入名单，不会参加抽签。请在“网上报名”中将其列入，或在“签到”中抽签。",
  ],
  other: ["Other work is voided.", "还有其他工作将作废。"],
  keepHint: [
    "Keeping tables of {seats} saves the decks. Some seats may stay empty, and a further table needs decks of its own.",
    "保持每桌 {seats} 座可以保住已排好的牌。可能会有空位，新增的牌桌须另行备牌。",
  ],
  keep: ["Keep tables of {seats}", "保持每桌 {seats} 座"],
  accept: ["Go ahead", "仍然继续"],
  back: ["Change nothing", "不作更改"],
});

type Answer = "accept" | "keep" | "back";

interface Question {
  losses: string[];
  /** The table size that would save the decks, or 0. */
  seats: number;
  answer: (answer: Answer) => void;
}

const asked = new Observable<Question | undefined>(undefined);

function lossText(loss: string): string {
  const [kind, first = "", from = "", to = ""] = loss.split(":");
  if (kind === "draw") return t(kind, { session: first });
  if (kind === "numbers") return t(kind);
  if (kind === "links" || kind === "marks" || kind === "sign_ups") return t(kind, { count: first });
  if (kind === "decks") return to === "0" ? t("dropped", { session: first }) : t(kind, { session: first, from, to });
  return kind === "ladder" || kind === "finalists" ? t(kind, { discipline: nameOfWord(first) }) : t("other");
}

async function keepTableSize(event_id: string | undefined, kept_seats: number) {
  const { settings } = (await call(getEvent, { event_id })).event ?? {};
  const kept = { ...settings, ladder: { ...settings?.ladder, kept_seats } };
  await call(updateEvent, { event_id, settings: kept, based_on: { settings }, consent: {} });
}

/** As `call`. If the director thinks better of it, it rejects with no error, so that the form just stays open. */
export async function callWithConsent<Request extends { event_id: string; consent?: Consent }, Response>(
  route: Route<Request, Response>,
  request: NoInfer<Sparse<Request>> & { event_id: string },
  accepted: string[] = [],
): Promise<Response> {
  try {
    return await call(route, { ...request, consent: { losses: accepted } });
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "would_void")) throw error;
    const [losses, seats] = [error.details.losses?.split(" ") ?? [], Number(error.details.keep_seats ?? 0)];
    const answer = await new Promise<Answer>((answer) => asked.set({ losses, seats, answer }));
    asked.set(undefined);
    if (answer === "back") return Promise.reject();
    if (answer === "accept") return callWithConsent(route, request, losses);
    await keepTableSize(request.event_id, seats);
    const others = losses.filter((loss) => !loss.startsWith("decks:"));
    return callWithConsent(route, request, others);
  }
}

/** Drawn once, at the console's root. */
export function ConsentDialog() {
  const question = useObservable(asked);
  if (!question) return null;
  const { losses, seats, answer } = question;
  return (
    <Dialog title={t("title")} onClose={() => answer("back")}>
      {losses.map((loss) => (
        <Notice key={loss} tone="warning">
          {lossText(loss)}
        </Notice>
      ))}
      {seats > 0 && <p>{t("keepHint", { seats })}</p>}
      <div class="row">
        {seats > 0 && (
          <Button kind="primary" onClick={() => answer("keep")}>
            {t("keep", { seats })}
          </Button>
        )}
        <Button onClick={() => answer("back")}>{t("back")}</Button>
        <Button kind="danger" onClick={() => answer("accept")}>
          {t("accept")}
        </Button>
      </div>
    </Dialog>
  );
}
