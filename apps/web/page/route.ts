// Where the visitor is, as the address's fragment: `#flip/puzzle?grade=2&seed=7`.
import { cancel, Failure, slowWork } from "./library";
import { Watched } from "./watched";
import { t } from "./words";

export type Route = { path: string; query: URLSearchParams };
type Parameters = Record<string, string | number>;

function current(): Route {
  const [, path = "", query] = /^#?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { path, query: new URLSearchParams(query) };
}

export const route = new Watched(current());

addEventListener("hashchange", () => {
  if (slowWork.value) cancel();
  route.value = current();
});

export function link(path: string, parameters: Parameters = {}): string {
  const pairs = Object.entries(parameters).map(([key, value]) => [key, String(value)]);
  const query = new URLSearchParams(pairs).toString().replaceAll("%2F", "/");
  return query ? `#${path}?${query}` : `#${path}`;
}

export function go(path: string, parameters?: Parameters): void {
  location.hash = link(path, parameters);
}

/** Goes there in place of here, so that Back does not come here again. */
export function redirect(path: string, parameters?: Parameters): void {
  location.replace(link(path, parameters));
}

/** Short enough to read out. */
export function freshSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

export function fits64Bits(digits: string): boolean {
  return /^\d{1,20}$/.test(digits) && BigInt(digits) < 2n ** 64n;
}

function refusal(key: string, value: string, least: number, most: number | bigint): Failure {
  return new Failure(
    t("In this link, {key} must be a whole number from {least} to {most}, not “{value}”.", {
      key,
      value,
      least,
      most: String(most),
    }),
  );
}

export function seedIn(query: URLSearchParams): string {
  const seed = query.get("seed") ?? freshSeed();
  if (!fits64Bits(seed)) throw refusal("seed", seed, 0, 2n ** 64n - 1n);
  return String(BigInt(seed));
}

export function numberIn(
  query: URLSearchParams,
  key: string,
  [least, most]: [number, number],
  usual: number,
): number {
  const value = query.get(key) ?? String(usual);
  if (/^\d+$/.test(value) && +value >= least && +value <= most) return +value;
  throw refusal(key, value, least, most);
}
