import { Button, Notice, Panel, words } from "../../ui";
import type { EventProps } from "../event/tabs";
import { FILE_PANELS } from "../extensions";
import { publicLink } from "../parts/addresses";
import { Heading } from "../parts/Frame";

const t = words({
  title: ["Screens and export", "大屏与导出"],
  screens: ["Screens", "屏幕"],
  publicPage: ["Public page", "公开页面"],
  hall: ["Hall screen", "赛场大屏"],
  private: [
    "This event is private, so it has no public page or hall screen.",
    "本赛事不公开，因此没有公开页面和赛场大屏。",
  ],
});

export function HallButton({ event }: Pick<EventProps, "event">) {
  if (event.publication?.private) return null;
  return (
    <Button href={publicLink(`/events/${event.event_id}/screen`)} newTab>
      {t("hall")}
    </Button>
  );
}

export function MeetFilesPage(props: EventProps) {
  const { event } = props;
  return (
    <>
      <Heading title={t("title")} />
      <Panel title={t("screens")}>
        {event.publication?.private ? (
          <Notice>{t("private")}</Notice>
        ) : (
          <div class="row">
            <Button href={publicLink(`/events/${event.event_id}`)} newTab>
              {t("publicPage")}
            </Button>
            <HallButton event={event} />
          </div>
        )}
      </Panel>
      {FILE_PANELS.map((Further, index) => (
        <Further key={index} {...props} />
      ))}
    </>
  );
}
