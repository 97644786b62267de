// The browser's storage, which may be blocked or full.
import { useState } from "preact/hooks";

type Area = "localStorage" | "sessionStorage";

const PREFIX = "cardpuzzle.";

export function load(key: string, area: Area = "localStorage"): string | undefined {
  try {
    return window[area].getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** With no text, it removes the key. Returns whether that worked. */
export function store(key: string, text?: string, area: Area = "localStorage"): boolean {
  try {
    if (text === undefined) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** Calls `listener` whenever another tab changes a key, until the returned function is called. */
export function watchStored(key: string, listener: () => void): () => void {
  const hear = (event: StorageEvent): unknown => event.key === PREFIX + key && listener();
  addEventListener("storage", hear);
  return () => removeEventListener("storage", hear);
}

const drafts = new Map<string, string>();

export function loadDraft(key: string): string | undefined {
  return drafts.get(key) ?? load(key, "sessionStorage");
}

export function storeDraft(key: string, text: string): void {
  drafts.set(key, text);
  // An earlier draft must not come back in place of one that is too large to keep.
  if (!store(key, text, "sessionStorage")) store(key, undefined, "sessionStorage");
}

/** State that this tab keeps through a reload, and while it shows other screens. */
export function useDraft(key: string, initial = ""): [string, (text: string) => void] {
  const [text, setText] = useState(() => loadDraft(key) ?? initial);
  return [
    text,
    (next) => {
      storeDraft(key, next);
      setText(next);
    },
  ];
}
