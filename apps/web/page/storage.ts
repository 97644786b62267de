// The browser's storage, with memory in its place where it is blocked or full.
import { useState } from "preact/hooks";
import { Watched } from "./watched";

type Area = "localStorage" | "sessionStorage";

export const storageFailed = new Watched(false);
const unsaved = new Map<string, string>();

export function load(key: string, area: Area = "localStorage"): string | null {
  try {
    return unsaved.get(key) ?? window[area].getItem(`cardpuzzle.${key}`);
  } catch {
    storageFailed.value = true;
    return null;
  }
}

export function keepInMemory(key: string, text: string): void {
  unsaved.set(key, text);
  storageFailed.value = true;
}

export function store(key: string, text: string, area: Area = "localStorage"): void {
  if (unsaved.has(key)) {
    unsaved.set(key, text);
    return;
  }
  try {
    window[area].setItem(`cardpuzzle.${key}`, text);
  } catch {
    // A draft that is too large is no reason to warn that matches are at risk.
    if (area === "sessionStorage") unsaved.set(key, text);
    else keepInMemory(key, text);
  }
}

/** State that this tab keeps through a reload. */
export function useDraft(key: string, initial = ""): [string, (text: string) => void] {
  const [text, setText] = useState(() => load(key, "sessionStorage") ?? initial);
  return [
    text,
    (next) => {
      store(key, next, "sessionStorage");
      setText(next);
    },
  ];
}
