// The page's language. Its own Spanish is es.po, which the build puts here.
import type { Words } from "./answers";
import { load, store } from "./storage";
import { Watched } from "./watched";

declare const SPANISH: Record<string, string[]>;

type Language = "en" | "es";
type Values = Record<string, string | number>;

function preferred(): Language {
  const tags = [load("language") ?? "", ...navigator.languages];
  return tags.find((tag) => /^(en|es)\b/.test(tag))?.startsWith("es") ? "es" : "en";
}

export const language = new Watched(preferred());

export function switchLanguage(): void {
  language.value = language.value === "en" ? "es" : "en";
  store("language", language.value);
}

function word(id: string, form: number, english: string, values: Values): string {
  const pattern = (language.value === "es" && SPANISH[id]?.[form]) || english;
  return pattern.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

export function t(english: string, values: Values = {}): string {
  return word(english, 0, english, values);
}

/** The count stands for `{n}`. */
export function plural(one: string, many: string, n: number, values: Values = {}): string {
  return word(one, n === 1 ? 0 : 1, n === 1 ? one : many, { n: figure(n), ...values });
}

/** The library's words, which it gives in both languages. */
export function say(words?: Words): string {
  return words?.[language.value === "es" ? 1 : 0] ?? "";
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function figure(number: number | bigint, options?: Intl.NumberFormatOptions): string {
  return new Intl.NumberFormat(language.value, options).format(number);
}
