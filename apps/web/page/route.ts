// Where the visitor is, as the address's fragment: `#flip/puzzle?grade=2&seed=7`.
import { Failure } from "./failure";
import { Watched } from "./watched";
import { t } from "./words";

/** `visit` tells one arrival from the next, even at the same address. */
export type Route = { path: string; query: URLSearchParams; visit: number };
export type Parameters = Record<string, string | number | undefined>;

let visits = 0;

function current(): Route {
  const [, path = "", query] = /^#?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { path, query: new URLSearchParams(query), visit: visits++ };
}

export const route = new Watched(current());

addEventListener("popstate", () => {
  route.value = current();
});

export function link(path: string, parameters: Parameters = {}): string {
  const pairs = Object.entries(parameters)
    .filter(([, value]) => value !== undefined && value !== "")
    .map(([key, value]) => [key, String(value)]);
  const query = new URLSearchParams(pairs).toString().replaceAll("%2F", "/");
  return query ? `#${path}?${query}` : `#${path}`;
}

export function go(path: string, parameters?: Parameters): void {
  history.pushState(null, "", link(path, parameters));
  route.value = current();
}

/** Gives this screen another address, with nothing redrawn. `state` comes back as `history.state`
 * after a reload or Back, and is in no copy of the address. */
export function readdress(address: string, state: unknown = null): void {
  history.replaceState(state, "", address);
}

/** Short enough to read out. */
export function freshSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

function wholeIn(key: string, value: string, least: number, most: number | bigint): bigint {
  if (/^\d+$/.test(value) && BigInt(value) >= least && BigInt(value) <= most) return BigInt(value);
  const values = { key, value, least, most: String(most) };
  throw new Failure(() =>
    t("In this link, {key} must be a whole number from {least} to {most}, not “{value}”.", values),
  );
}

export function seedIn(query: URLSearchParams): string {
  return String(wholeIn("seed", query.get("seed") ?? freshSeed(), 0, 2n ** 64n - 1n));
}

export function numberIn(
  query: URLSearchParams,
  key: string,
  [least, most]: [number, number],
  usual: number,
): number {
  return Number(wholeIn(key, query.get(key) ?? String(usual), least, most));
}
