import type { Point } from '../plane';

/** In the order that they are laid on the cloth. */
export const TERRAIN_KINDS = [
  'hill',
  'marsh',
  'river',
  'lake',
  'road',
  'ford',
  'bridge',
  'town',
  'woods',
  'rocks',
] as const;

export type TerrainKind = (typeof TERRAIN_KINDS)[number];

/** A piece of terrain as it is drawn. What it does is the game's business. */
export interface Feature {
  kind: TerrainKind | 'swamp';
  name?: string;
  outline: readonly Point[];
}
