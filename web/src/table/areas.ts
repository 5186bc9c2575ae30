import type { AreaKind } from '../wire/tabletop';

/** How each kind of reach is shaded, and what a legend calls it. */
export const AREAS: Record<AreaKind, { name: string; colour: string; tint: number; dashed: boolean }> = {
  move: { name: 'Move', colour: '#fff8dc', tint: 0.2, dashed: false },
  charge: { name: 'Charge', colour: '#ff8a5c', tint: 0.1, dashed: true },
  shot: { name: 'Shoot', colour: '#a8e8ff', tint: 0.12, dashed: true },
  command: { name: 'Command', colour: '#ffd34d', tint: 0, dashed: true },
  spell: { name: 'Spell', colour: '#e0b0ff', tint: 0.12, dashed: false },
};
