import { isForTheGame } from '../../table/keys';
import type { WoodenHand } from './hand.svelte';

export const KEYS = [
  [['Enter'], 'Again on the same spot, or G: go'],
  [['Q', 'W'], 'Wheel left or right'],
  [['F'], 'Next formation'],
  [['B'], 'Bend a double move at the ghost'],
  [['T'], 'Take aim; then the arrows aim, W and S loft, N changes target and Enter tosses'],
  [['R'], 'Replay the last toss slowly'],
  [['V'], 'Plan or three dimensions'],
] as const;

function nextFormation(hand: WoodenHand): void {
  const formations = [...new Set(hand.choices?.reaches.map(({ formation }) => formation))].sort();
  const next = formations[(formations.findIndex((one) => one === hand.formation) + 1) % formations.length];
  if (next && hand.moving) hand.reform(next);
}

/** Does what one of this game's own keys asks, unless the key was meant for something else. */
export function obey(
  event: KeyboardEvent,
  hand: WoodenHand,
  view: { replay(): void; switchView(): void },
): void {
  if (!isForTheGame(event)) return;
  const degrees = event.shiftKey ? 1 : 15;
  const marching: Record<string, () => unknown> = {
    q: () => hand.pivot(-degrees),
    w: () => hand.pivot(degrees),
    f: () => nextFormation(hand),
    b: () => hand.bend(),
    g: () => hand.confirm(),
    t: () => hand.takeAim(),
  };
  const deed = { r: view.replay, v: view.switchView, ...(hand.thrower ? {} : marching) }[
    event.key.toLowerCase()
  ];
  if (!deed) return;
  event.preventDefault();
  deed();
}
