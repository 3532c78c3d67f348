// Where further features join the console, a line each. An event format's own pages are in event/formats.ts.
import type { FunctionComponent } from "preact";
import type { Account } from "../api/generated/accounts";
import type { ListedEvent } from "../api/generated/events";
import type { Member } from "../api/generated/members";
import { ExportPanel } from "./archive/ExportPanel";
import { ImportPanel } from "./archive/ImportPanel";
import { KitPanel } from "./archive/KitPanel";
import type { EventProps } from "./event/tabs";
import { DemonstrationOffer } from "./hosting/Demonstration";
import { NewMeetPage } from "./meet/NewMeetPage";
import { MemberLinkPanel } from "./players/MemberLinkPanel";
import { CareerPanel } from "./seasons/CareerPanel";
import { Certificates } from "./standings/Certificates";

export interface CupsProps {
  account: Account;
  events: ListedEvent[];
  reload: () => void;
}

export interface MemberProps {
  federationId: string;
  member: Member;
  reload: () => void;
}

/** On a member's page, under their details. */
export const MEMBER_PANELS: FunctionComponent<MemberProps>[] = [MemberLinkPanel, CareerPanel];

/** Under the list of a federation's events. */
export const CUPS_PANELS: FunctionComponent<CupsProps>[] = [DemonstrationOffer, ImportPanel];

/** At the end of every event's "Print and export" page. */
export const FILE_PANELS: FunctionComponent<EventProps>[] = [Certificates, ExportPanel, KitPanel];

/** Pages outside any event, by their `matchPath` pattern. Each draws its own `Frame`. */
export const PAGES: [pattern: string, Page: FunctionComponent][] = [["/new-meet", NewMeetPage]];
