import { useEffect } from "preact/hooks";
import { ActionButton, Button, type Load, navigate, ProblemNotice, useLoad, words } from "../../ui";
import { keepSignUp, standingPath } from "../signUp/kept";
import { isFinal, markVoid, openLink, type Pass, passFor, takeSeat } from "./passes";
import { Welcome } from "./Welcome";

const t = words({
  opening: ["Taking your seat…", "正在入座…"],
  notOpened: ["Your link could not be opened", "无法打开你的链接"],
  noLink: ["Scan your code to play", "扫码开始比赛"],
  noLinkHow: [
    "Open your own link, or scan the QR code on the hall’s screen. The director can give you either.",
    "请打开你的专属链接，或扫描赛场大屏上的二维码。两者都可以向裁判长索取。",
  ],
  voidLink: ["This link does not work", "此链接已失效"],
  askDirector: [
    "It may have been replaced. Ask the event’s director for your new link. Your seat and score are kept.",
    "链接可能已被更换。请向本赛事的裁判长索取新链接，你的座位和成绩都会保留。",
  ],
  goOn: ["Go on as {name}", "以 {name} 的身份继续"],
  replaced: ["You are playing on another device", "你已在另一台设备上比赛"],
  replacedWhy: [
    "The link of {name} was opened somewhere else. If that was not you, ask the director for a new link.",
    "{name} 的链接已在别处打开。如果不是你本人操作，请找裁判长更换链接。",
  ],
  playHere: ["Play here", "在这里继续"],
});

const RETRY_MS = 3000;

export const isUnknownLink = (error: unknown) => isFinal(error) && [400, 404].includes(error.status);

export function NoLink() {
  return (
    <Welcome title={t("noLink")}>
      <p class="muted">{t("noLinkHow")}</p>
    </Welcome>
  );
}

export function VoidLink({ other }: { other?: Pass }) {
  return (
    <Welcome title={t("voidLink")}>
      <p class="muted">{t("askDirector")}</p>
      {other && !other.isVoid && <Button href={`#/${other.event_id}`}>{t("goOn", { name: other.name })}</Button>}
    </Welcome>
  );
}

/** Loads again by itself until the server has answered. */
export function useRetrying<T>(load: Load<T>): Load<T> {
  useEffect(() => {
    if (!load.error || isFinal(load.error)) return;
    const timer = setTimeout(load.reload, RETRY_MS);
    return () => clearTimeout(timer);
  }, [load.error]);
  return load;
}

export function OpenLink({ eventId, code }: { eventId: string; code: string }) {
  const opening = useRetrying(
    useLoad(async (signal) => {
      let path = `/${eventId}`;
      await openLink(eventId, code).catch((error) => {
        if (!isFinal(error) || error.code !== "not_entered") throw error;
        keepSignUp({ event_id: eventId, code, name: "" });
        path = standingPath(eventId);
      });
      // The code is a key to the seat, so it leaves the address bar and the history.
      if (!signal.aborted) navigate(path, { replace: true });
    }, []),
  );
  if (isUnknownLink(opening.error)) return <VoidLink other={passFor(eventId)} />;
  return (
    <Welcome title={t(isFinal(opening.error) ? "notOpened" : "opening")}>
      <ProblemNotice error={opening.error} onRetry={opening.reload} />
    </Welcome>
  );
}

/** For a pass that the server no longer takes. */
export function SeatLost({ pass }: { pass: Pass }) {
  if (pass.isVoid) return <VoidLink />;
  const playHere = () =>
    takeSeat(pass.event_id, pass.code, pass.member_id).catch((error) => {
      if (!isUnknownLink(error)) throw error;
      markVoid(pass);
    });
  return (
    <Welcome title={t("replaced")}>
      <p class="muted">{t("replacedWhy", { name: pass.name })}</p>
      <ActionButton kind="primary" size="large" onClick={playHere}>
        {t("playHere")}
      </ActionButton>
    </Welcome>
  );
}
