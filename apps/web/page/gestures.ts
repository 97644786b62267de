// One gesture, one action, for every control.
//
// An action changes the screen, so the rest of a double tap or of a held key would land on whatever
// comes next: the following turn, another screen, a confirmation. Such clicks are stopped here,
// before any control sees them. A control inside `data-repeats` may be pressed again at once.

/** The longest pause inside a double click, as most systems set it. */
const PAUSE_MILLISECONDS = 500;
/** How far a finger strays between two taps. */
const REACH_PIXELS = 24;

type Press = { time: number; control: Element | null; place?: { x: number; y: number } };

let last: Press | undefined;

function isSameGesture(press: Press, before: Press): boolean {
  if (press.time - before.time > PAUSE_MILLISECONDS) return false;
  if (!press.place || !before.place) return press.place === before.place;
  return Math.hypot(press.place.x - before.place.x, press.place.y - before.place.y) <= REACH_PIXELS;
}

function watchClick(event: MouseEvent): void {
  const target = event.target as Element;
  // A label passes its click on to its field, and that is no second press.
  const isPassedOn = last?.control?.matches("label") && last.control.contains(target);
  if (!event.isTrusted || isPassedOn) return;
  const press = {
    time: event.timeStamp,
    control: target.closest("button, a, label, summary"),
    place: event.detail > 0 ? { x: event.clientX, y: event.clientY } : undefined,
  };
  const repeats = press.control === last?.control && press.control?.closest("[data-repeats]");
  if (last && isSameGesture(press, last) && !repeats) {
    last.time = press.time;
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = press.control ? press : undefined;
  }
}

function watchKey(event: KeyboardEvent): void {
  const typesSpace = event.key === " " && event.target instanceof HTMLInputElement;
  if (event.key !== "Enter" && event.key !== " ") last = undefined;
  else if (
    event.repeat &&
    !typesSpace &&
    (event.target as Element).matches("button, a, input, summary")
  )
    event.preventDefault();
}

export function guardGestures(): void {
  addEventListener("click", watchClick, { capture: true });
  addEventListener("keydown", watchKey, { capture: true });
}
