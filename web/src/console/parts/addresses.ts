import { isLoopback, usePath } from "../../ui";

/** What the server says about itself when the console starts. */
export const platform = { public_url: "", staff_url: "", plain_http: false };

export const eventPath = (eventId: string, page = "") => `/events/${eventId}${page && `/${page}`}`;
export const eventLink = (eventId: string, page = "") => `#${eventPath(eventId, page)}`;

export const useQuery = () => new URLSearchParams(usePath().split("?")[1]);

/** A server that knows itself only as this machine is better named as this browser has reached it. */
export function reachable(url: string): string {
  const address = new URL(url, location.href);
  if (isLoopback(url)) address.hostname = location.hostname;
  return address.href;
}

export const publicLink = (path: string) => reachable(platform.public_url.replace(/\/$/, "") + path);
