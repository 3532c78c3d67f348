/** An API route. `types` is never set: it only carries the request's and response's types. */
export interface Route<Request, Response> {
  method: "GET" | "POST" | "PUT" | "DELETE";
  path: string;
  types?: [Request, Response];
}
