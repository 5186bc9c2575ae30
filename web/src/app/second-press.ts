/**
 * The guard against a clumsy thumb. A press in the same place as the last, or of the same key, within half a second
 * reaches no control, whatever has come to stand there.
 *
 * A control that is meant to be pressed in a run, such as "+", says so with `data-repeats`. The run lasts while that
 * attribute keeps its value. `data-keys` beside it lists the keys that press the control from anywhere.
 */

/** In milliseconds. */
const MOMENT = 500;
/** How many pixels a second press may stray from the first, and still be in the same place. */
const STRAY = { mouse: 10, finger: 30 };

/** A table, on which a press may be the start of a drag. */
const SURFACE = '[role=application]';
const TICK = '[type=checkbox], [type=radio]';
const CONTROL = `${SURFACE}, [role=button], a, button, select, summary, ${TICK}, label:has(${TICK})`;
const FIELD = `input:not(${TICK}), select, textarea`;
/** Keys that only move the cursor, the view, the aim or a plan. */
const STEERING = 'npqwsf[],.+=-';

interface Press {
  time: number;
  /** A key, or a pixel of the screen. */
  place: string | { x: number; y: number };
  /** The `data-repeats` control that it fell on, and that attribute's value at the time. */
  run?: { control: Element; value: string | null };
}

const elementOf = ({ target }: Event) => (target instanceof Element ? target : document.body);

function runOf(event: Event): Press['run'] {
  const keyed = event instanceof KeyboardEvent && `[data-keys~="${CSS.escape(event.key)}"]`;
  const control = (keyed && document.querySelector(keyed)) || elementOf(event).closest('[data-repeats]');
  return control ? { control, value: control.getAttribute('data-repeats') } : undefined;
}

function goesOnWith({ run }: Press, event: Event): boolean {
  const now = runOf(event);
  return !!run && run.control === now?.control && run.value === now.value;
}

function isAt({ place }: Press, { clientX, clientY, pointerType }: PointerEvent): boolean {
  const stray = pointerType === 'mouse' ? STRAY.mouse : STRAY.finger;
  return typeof place !== 'string' && Math.hypot(clientX - place.x, clientY - place.y) <= stray;
}

/** Whether a key could answer a question, and does not type, scroll or steer. */
function answers(event: KeyboardEvent): boolean {
  const [{ key }, element] = [event, elementOf(event)];
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (element.matches(FIELD)) return key === 'Enter' && element.matches('input');
  if (key === 'Enter' || key === ' ') return !!element.closest(CONTROL);
  return key === 'Backspace' || (key.length === 1 && !STEERING.includes(key.toLowerCase()));
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Call it before anything else listens to the window. */
export function guardAgainstSecondPresses(): void {
  /** The last press that was let through. */
  let last: Press | null = null;
  /** The press that the pointer's present one is hard upon. */
  let first: Press | null = null;

  /** Asked afresh at each event of a press, since the next question may come up between them. */
  function isSecond(event: MouseEvent): boolean {
    const element = elementOf(event);
    // A press on a dialog itself is on its backdrop, which closes it.
    const isControl = element.matches('dialog') || !!element.closest(CONTROL);
    return !!first && isControl && !goesOnWith(first, event);
  }

  const on = <Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, hear, { capture: true });

  on('pointerdown', (event) => {
    const isSoon = last && event.timeStamp - last.time < MOMENT;
    first = last && isSoon && event.isPrimary && event.button === 0 && isAt(last, event) ? last : null;
    if (isSecond(event) && !elementOf(event).closest(SURFACE)) event.stopImmediatePropagation();
  });

  on('mousedown', (event) => isSecond(event) && drop(event));

  on('pointerup', (event) => {
    if (first && !isAt(first, event)) first = null;
    if (isSecond(event)) {
      drop(event);
      // A table heard this press begin, in case it was a drag.
      elementOf(event).dispatchEvent(new PointerEvent('pointercancel', { bubbles: true }));
    } else last = { time: event.timeStamp, place: { x: event.clientX, y: event.clientY }, run: runOf(event) };
  });

  // A click that a key, a screen reader or a script makes has a `detail` of 0.
  on('click', (event) => event.detail > 0 && isSecond(event) && drop(event));

  on('keydown', (event) => {
    const place = event.key.toLowerCase();
    const isAgain = last?.place === place && (event.repeat || event.timeStamp - last.time < MOMENT);
    if (last && isAgain && answers(event) && !goesOnWith(last, event)) drop(event);
    else last = { time: event.timeStamp, place, run: runOf(event) };
  });
}
