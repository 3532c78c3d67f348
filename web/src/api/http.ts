import { Refusal, unreachable } from "./refusal";
import type { Route } from "./route";

/** A request may leave out any field, which then has its default. */
export type Sparse<T> = T extends readonly (infer Item)[]
  ? readonly Sparse<Item>[]
  : T extends object
    ? { [Field in keyof T]?: Sparse<T[Field]> }
    : T;

export interface CallOptions {
  signal?: AbortSignal;
  /** Venue Wi-Fi often swallows a request instead of failing it, so every call has a limit. */
  timeoutMs?: number;
}

const DEFAULT_TIMEOUT_MS = 130_000;

export function address(route: Route<unknown, unknown>, request: object): { url: string; body?: string } {
  const rest: Record<string, unknown> = { ...request };
  const path = route.path.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = rest[name];
    delete rest[name];
    return encodeURIComponent(String(value ?? ""));
  });
  if (route.method === "POST" || route.method === "PUT") return { url: path, body: JSON.stringify(rest) };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(rest)) {
    for (const item of [value ?? []].flat()) query.append(name, String(item));
  }
  return { url: String(query) ? `${path}?${query}` : path };
}

async function refusalOf(response: Response): Promise<Refusal> {
  const problem = await response.json().catch(() => undefined);
  // Anything but a Problem comes from a proxy or a captive portal, and decides nothing.
  return typeof problem?.code === "string" ? new Refusal(response.status, problem) : unreachable();
}

/** One HTTP exchange. Whatever goes wrong is thrown as a `Refusal`. */
export async function exchange<Result>(
  route: Route<unknown, unknown>,
  request: object,
  read: (response: Response) => Promise<Result>,
  {
    token,
    signal,
    headers: more,
    timeoutMs = DEFAULT_TIMEOUT_MS,
  }: CallOptions & { token?: string; headers?: Record<string, string> } = {},
): Promise<Result> {
  const { url, body } = address(route, request);
  const headers = new Headers(body ? { "Content-Type": "application/json" } : more);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, timeoutMs);
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  try {
    // Through its cache, Chromium holds a GET for up to 20 s behind an identical one from another tab.
    const response = await fetch(url, { method: route.method, headers, body, signal: stop.signal, cache: "no-store" });
    if (!response.ok) throw await refusalOf(response);
    return await read(response);
  } catch (error) {
    throw error instanceof Refusal ? error : unreachable();
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/** Calls a route that needs no token. */
export function callOpen<Request, Response>(
  route: Route<Request, Response>,
  request: NoInfer<Sparse<Request>>,
  options?: CallOptions,
): Promise<Response> {
  return exchange(route, request as object, (response) => response.json(), options);
}
