import { call } from "../../api";
import { type GetRefereeDeskResponse, getRefereeDesk } from "../../api/generated/lobby";
import { type Load, Observable, useLoad, useObservable } from "../../ui";
import { useReloading } from "../parts/following";

export type Desk = GetRefereeDeskResponse;

export interface DeskProps {
  meetId: string;
  desk: Desk;
}

export const REFRESH_MS = 5_000;

const changes = new Observable(0);

/** After anything that the director has done, so that every list and count follows at once. */
export const noteChange = () => changes.set(changes.value + 1);

export const useChanging = <T>(load: Load<T>) => useReloading(useObservable(changes), load);

export const useDesk = (event_id: string, everyMs = REFRESH_MS) =>
  useChanging(useLoad(() => call(getRefereeDesk, { event_id }), [event_id], everyMs));

export const openReports = (desk?: Desk) => desk?.reports.filter((report) => !report.closed) ?? [];
