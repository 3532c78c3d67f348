import { Bracket } from "../../meet/Bracket";
import { pairingsDue } from "../../meet/knockout";
import { MatchEntry } from "../../meet/MatchEntry";
import { meetTerm } from "../../meet/wording";
import { Panel } from "../../ui";
import type { EventProps } from "../event/tabs";
import { ContestFrame } from "./ContestFrame";
import { HallButton } from "./MeetFilesPage";

export function KnockoutPage(props: EventProps) {
  return (
    <ContestFrame {...props}>
      {({ view, link }) => (
        <>
          {view.setup?.phase === "live" && !view.decided && (
            <div class="grid meet-entries meet-boards">
              {pairingsDue(view).map((due) => (
                <MatchEntry key={due.match.match} {...{ view, link }} {...due} />
              ))}
            </div>
          )}
          <Panel title={meetTerm("bracket")} actions={<HallButton event={props.event} />}>
            <Bracket view={view} />
          </Panel>
        </>
      )}
    </ContestFrame>
  );
}
