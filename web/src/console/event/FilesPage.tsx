import { Button, Notice, Panel, words } from "../../ui";
import { FILE_PANELS } from "../extensions";
import { eventLink, publicLink } from "../parts/addresses";
import { Heading } from "../parts/Frame";
import { usesDecks } from "../parts/kinds";
import { usePlaysToo } from "../parts/playing";
import { Printouts } from "../print/PrintPage";
import { ResultFiles } from "../standings/ResultFiles";
import type { EventProps } from "./tabs";

const t = words({
  title: ["Print and export", "打印与导出"],
  elsewhere: ["Other screens", "其他页面"],
  publicPage: ["Public page", "公开页面"],
  hall: ["Hall screen", "赛场大屏"],
  overlay: ["Stream overlay", "直播叠加层"],
  cardRoom: ["Card room", "备牌室"],
  practice: ["Recorder’s practice", "记录员练习"],
  private: [
    "This event is private, so it has no public page or hall screen.",
    "本赛事不公开，因此没有公开页面和赛场大屏。",
  ],
});

export function FilesPage(props: EventProps) {
  const isDuplicate = props.event.format === "duplicate";
  return (
    <>
      <Heading title={t("title")} />
      {isDuplicate && <Printouts {...props} />}
      {isDuplicate && <ResultFiles {...props} />}
      <OtherScreens {...props} />
      {FILE_PANELS.map((Further, index) => (
        <Further key={index} {...props} />
      ))}
    </>
  );
}

export function OtherScreens({ event }: EventProps) {
  const { event_id } = event;
  const playsToo = usePlaysToo();
  const isPrivate = event.publication?.private;
  const published = [
    [t("publicPage"), publicLink(`/events/${event_id}`)],
    [t("hall"), publicLink(`/events/${event_id}/hall`)],
    [t("overlay"), publicLink(`/events/${event_id}/overlay`)],
  ];
  const links = [
    ...(isPrivate ? [] : published),
    ...(usesDecks(event) && !playsToo ? [[t("cardRoom"), `/cardroom/${eventLink(event_id)}`]] : []),
    ...(usesDecks(event) ? [[t("practice"), "/table/#/practice"]] : []),
  ];
  return (
    <Panel title={t("elsewhere")}>
      {isPrivate && <Notice>{t("private")}</Notice>}
      <div class="row">
        {links.map(([label, href]) => (
          <Button key={href} href={href} newTab>
            {label}
          </Button>
        ))}
      </div>
    </Panel>
  );
}
