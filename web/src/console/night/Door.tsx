import { useEffect } from "preact/hooks";
import { call } from "../../api";
import { type Door, setDoor } from "../../api/generated/players";
import { ActionButton, Button, Panel, QrCode, useWakeLock, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { eventLink, publicLink, reachable } from "../parts/addresses";
import { AskButton, DialogButton } from "../parts/forms";
import { LinkBox } from "../parts/LinkBox";
import { Poster } from "./DoorPoster";

const t = words({
  title: ["The door", "入口"],
  code: ["The door’s QR code", "入口二维码"],
  how: ["Guests scan this and give a name. You admit them.", "来宾扫码并填写姓名，由你批准入场。"],
  waiting: ["{count} waiting to be admitted", "{count} 人等待入场"],
  large: ["Full screen", "全屏显示"],
  hall: ["Open the hall screen", "打开赛场大屏"],
  print: ["Print", "打印"],
  send: ["Send the link", "发送链接"],
  link: ["The door’s link", "入口链接"],
  open: ["Open the door", "开放入口"],
  close: ["Close the door", "关闭入口"],
  closed: ["The door is closed. Everyone admitted plays on.", "入口已关闭。已入场的选手不受影响。"],
  replace: ["Replace the code", "更换代码"],
  replaceHint: [
    "The code on the wall stops working, so print the new one, or open the hall screen again. Everyone admitted plays on.",
    "已张贴的二维码将失效，请重新打印，或重新打开赛场大屏。已入场的选手不受影响。",
  ],
});

export function DoorPanel({ event, door }: Pick<EventProps, "event"> & { door: Door }) {
  const { event_id } = event;
  const toggle = (
    <ActionButton size="small" onClick={() => call(setDoor, { event_id, open: !door.open })}>
      {t(door.open ? "close" : "open")}
    </ActionButton>
  );
  if (!door.open) {
    return (
      <Panel title={t("title")} actions={toggle}>
        <p>{t("closed")}</p>
      </Panel>
    );
  }
  return (
    <Panel title={t("title")} actions={toggle} class="door">
      <p>{t("how")}</p>
      <QrCode text={reachable(door.url)} label={t("code")} />
      <div class="row">
        <DialogButton label={t("large")} title={t("code")}>
          {() => <FullScreen name={event.details?.name ?? ""} door={door} />}
        </DialogButton>
        {!event.publication?.private && (
          <Button href={hallLink(event_id, door)} newTab>
            {t("hall")}
          </Button>
        )}
        <Button href={eventLink(event_id, "print/door")}>{t("print")}</Button>
        <DialogButton label={t("send")}>
          {() => (
            <LinkBox label={t("link")} url={reachable(door.url)}>
              <AskButton
                label={t("replace")}
                ask={false}
                explanation={t("replaceHint")}
                onSubmit={() => call(setDoor, { event_id, open: true, replace_code: true })}
              />
            </LinkBox>
          )}
        </DialogButton>
      </div>
    </Panel>
  );
}

/** The code rides in the fragment, so that the public site never learns it. */
const hallLink = (eventId: string, { code }: Door) =>
  publicLink(`/events/${eventId}/hall#door=${encodeURIComponent(code)}`);

function FullScreen({ name, door }: { name: string; door: Door }) {
  useWakeLock();
  useEffect(() => {
    // Where the browser will not, as on an iPhone, the dialog still fills the window.
    document.documentElement.requestFullscreen?.().catch(() => undefined);
    return () => void (document.fullscreenElement && document.exitFullscreen());
  }, []);
  return (
    <>
      <Poster name={name} url={door.url} />
      <p class="poster-count" aria-live="polite">
        {door.waiting.length > 0 && t("waiting", { count: door.waiting.length })}
      </p>
    </>
  );
}
