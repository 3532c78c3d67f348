import type { FunctionComponent } from "preact";
import type { Event, EventSession } from "../../api/generated/events";
import { Button, Panel, usePath, words } from "../../ui";
import { CaptainCards } from "../captains/CaptainCards";
import type { EventProps, EventTab } from "../event/tabs";
import { DoorPoster } from "../night/DoorPoster";
import { eventLink } from "../parts/addresses";
import { Heading } from "../parts/Frame";
import { isNight, isTeamCup, usesDecks } from "../parts/kinds";
import { hasOpened, isDrawn, type SessionProps, useSession } from "../parts/sessions";
import { PrintedConditions } from "./ConditionsSheet";
import { PlayerCards } from "./PlayerCards";
import { PrintedPlaces, PrintedStandings } from "./Results";
import { ScoreSheets } from "./ScoreSheets";
import { SeatingList } from "./SeatingList";
import { TableCards } from "./TableCards";
import "./print.css";

const t = words({
  title: ["Printouts", "打印件"],
  print: ["Print", "打印"],
  notYet: ["There is nothing to print yet.", "还没有可打印的内容。"],
  seating: ["Seating list", "座位表"],
  cards: ["Table cards", "桌卡"],
  players: ["Players’ cards", "选手卡"],
  captains: ["Captains’ cards", "队长卡"],
  door: ["The door’s QR code", "入口二维码"],
  sheets: ["Blank score sheets", "空白记分表"],
  conditions: ["Conditions of contest", "竞赛规程"],
  standings: ["Standings", "成绩表"],
  places: ["Final places", "最终名次"],
});

type Printout =
  | { Page: FunctionComponent<SessionProps>; of: (session: EventSession) => boolean }
  | { Page: FunctionComponent<EventProps>; of?: undefined; when: (event: Event) => boolean };

const PRINTOUTS = {
  door: { Page: DoorPoster, when: isNight },
  players: { Page: PlayerCards, when: (event) => event.players > 0 },
  captains: { Page: CaptainCards, when: isTeamCup },
  seating: { Page: SeatingList, of: isDrawn },
  cards: { Page: TableCards, when: (event) => event.players > 0 || event.sessions.length > 0 },
  sheets: { Page: ScoreSheets, of: isDrawn },
  conditions: { Page: PrintedConditions, when: () => true },
  standings: { Page: PrintedStandings, of: hasOpened },
  places: { Page: PrintedPlaces, when: (event) => event.status === "finished" },
} satisfies Record<string, Printout>;

const NAMES = Object.keys(PRINTOUTS) as (keyof typeof PRINTOUTS)[];
const isReady = (printout: Printout, event: Event) =>
  printout.of ? event.sessions.some(printout.of) : printout.when(event);

const ONLY_FOR: Record<string, (event: Event) => boolean> = { door: isNight, captains: isTeamCup, sheets: usesDecks };
const applies = (name: string, event: Event) => ONLY_FOR[name]?.(event) ?? true;

export const PRINT: EventTab = { path: "print", Page: PrintPage };

export function Printouts({ event }: EventProps) {
  return (
    <Panel title={t("title")}>
      <div class="row">
        {NAMES.filter((name) => applies(name, event)).map((name) => (
          <Button
            key={name}
            {...(isReady(PRINTOUTS[name], event)
              ? { href: eventLink(event.event_id, `print/${name}`) }
              : { disabled: true })}
          >
            {t(name)}
          </Button>
        ))}
      </div>
    </Panel>
  );
}

function PrintPage(props: EventProps) {
  const asked = usePath().split(/[/?]/)[4];
  const name = NAMES.find((one) => one === asked) ?? "cards";
  const printout: Printout = PRINTOUTS[name];
  const [session, picker] = useSession(props.event, printout.of ?? (() => false));
  const sheets = printout.of ? (
    session && <printout.Page key={session.session} {...props} session={session} />
  ) : (
    <printout.Page {...props} />
  );
  return (
    <>
      <Heading title={t(name)}>
        {picker}
        <Button kind="primary" onClick={() => print()}>
          {t("print")}
        </Button>
      </Heading>
      {isReady(printout, props.event) ? sheets : <p class="empty">{t("notYet")}</p>}
    </>
  );
}
