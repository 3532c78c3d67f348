import { expect, test } from "vitest";
import type { Follower } from "../api/client";
import { unreachable } from "../api/refusal";
import { type Caller, type ContestCopy, ContestLink } from "./contestLink";

/** A link whose reports are answered with version 9, and the stream's side of it. */
function started() {
  let follower: Follower<unknown> | undefined;
  const client = {
    call: async () => ({ view: { version: 9 } }),
    follow: (_route: unknown, _request: unknown, given: Follower<unknown>) => (follower = given),
  };
  const link = new ContestLink<ContestCopy>(client as unknown as Caller, "cup", { clockOffsetMs: 0 });
  link.start();
  const push = async (version: number, lateMs = 0) => {
    follower?.onAnswer({ view: { version }, now_ms: Date.now() - lateMs });
    await new Promise((resolve) => setTimeout(resolve));
    return link.copy.view?.version;
  };
  return { link, push, fail: () => follower?.onTrouble(unreachable()) };
}

test("a stream that is behind a report's answer does not take the screen back", async () => {
  const { link, push } = started();
  await push(7);
  await link.submit({});
  expect([await push(8), await push(10)]).toEqual([9, 10]);
});

test("a server that has less than it had is believed, with or without an outage", async () => {
  const { link, push, fail } = started();
  await push(7);
  await link.submit({});
  fail();
  expect(link.state.value.trouble).toBeDefined();
  expect([await push(8), link.state.value.trouble, await push(3)]).toEqual([8, undefined, 3]);
});

test("an answer that was held up does not set the server's clock back", async () => {
  const { link, push } = started();
  await push(1);
  await push(2, 30_000);
  expect(Date.now() - link.now()).toBeLessThan(15_000);
});
