import { useEffect, useState } from "preact/hooks";
import { language } from "../../ui";
import { type Followed, Follower } from "./follow";
import { withChineseHiddenNames } from "./hiddenNames";

const HIDDEN_GRACE_MS = 2_000;

/** The public view at `/api/v1` + `path`, kept up to date. `always` keeps it so in a page that nobody looks at. */
export function useView<T>(path: string, { always = false } = {}): Followed<T> {
  const [shown, setShown] = useState<Followed<T> & { path: string }>();
  useEffect(() => {
    const follower = new Follower<T>(`/api/v1${path}`, (state) => setShown({ ...state, path }));
    let pause: ReturnType<typeof setTimeout> | undefined;
    // Over HTTP/1.1 a browser has six connections a host, so tabs in the background give theirs up.
    const pauseIfHidden = () => {
      clearTimeout(pause);
      if (document.hidden && !always) pause = setTimeout(() => follower.stop(), HIDDEN_GRACE_MS);
    };
    const restart = () => {
      if (!hasLeft && (!document.hidden || always)) follower.start();
      pauseIfHidden();
    };
    // A page that is closing also becomes hidden, and must not take a place in the queue for streams again.
    let hasLeft = false;
    const leave = () => {
      hasLeft = true;
      follower.stop();
    };
    const restore = () => {
      if (!hasLeft) return;
      hasLeft = false;
      restart();
    };
    follower.start();
    pauseIfHidden();
    document.addEventListener("visibilitychange", restart);
    addEventListener("online", restart);
    addEventListener("pagehide", leave);
    addEventListener("pageshow", restore);
    return () => {
      document.removeEventListener("visibilitychange", restart);
      removeEventListener("online", restart);
      removeEventListener("pagehide", leave);
      removeEventListener("pageshow", restore);
      clearTimeout(pause);
      follower.stop();
    };
  }, [path, always]);
  if (shown?.path !== path) return { connection: "connecting" };
  return language.value === "zh" ? { ...shown, data: withChineseHiddenNames(shown.data) } : shown;
}
