// What the browser does not do by itself for someone with only a keyboard.
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function moveAlongTable(event: KeyboardEvent): void {
  const table = document.activeElement?.closest(".felt");
  const step = ARROWS[event.key];
  if (!table || !step || event.altKey || event.metaKey) return;
  const buttons = [...table.querySelectorAll("button")];
  const at = buttons.indexOf(document.activeElement as HTMLButtonElement);
  buttons.at((at + step) % buttons.length)?.focus();
  event.preventDefault();
}

/** A move removes the button that made it, which would send Tab back to the top of the page. */
function recoverFocus(): void {
  if (document.activeElement !== document.body) return;
  document.querySelector<HTMLElement>("[data-next]")?.focus({ preventScroll: true });
}

export function helpKeyboard(): void {
  addEventListener("keydown", moveAlongTable);
  new MutationObserver(recoverFocus).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["data-next"],
  });
}
