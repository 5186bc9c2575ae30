import type { Drawing } from '../wire';

/** A figure's place on its base, from −1 to 1 to the right and ahead. */
export interface Place {
  right: number;
  ahead: number;
  variant: number;
}

const rank = (files: number, ahead: number, span = 0.74): [number, number][] =>
  Array.from({ length: files }, (_, i) => [files > 1 ? span * ((2 * i) / (files - 1) - 1) : 0, ahead]);

const CLOSE_ORDER = [...rank(4, 0.4), ...rank(3, -0.4, 0.5)];
const OPEN_ORDER = [...rank(3, 0.4, 0.7), ...rank(2, -0.4, 0.36)];
const HORSE = rank(3, 0, 0.62);

/** Front rank first: losses come off the end. */
const FORMATIONS: Record<Drawing, [number, number][]> = {
  levies: CLOSE_ORDER,
  skirmishers: [...rank(2, 0.4, 0.68), ...rank(2, -0.4, 0.26)],
  missile_foot: OPEN_ORDER,
  shieldwall: [...rank(5, 0.4, 0.76), ...rank(4, -0.4, 0.58)],
  men_at_arms: CLOSE_ORDER,
  warband: OPEN_ORDER,
  cavalry: HORSE,
  knights: HORSE,
  ogres: HORSE,
  giant: rank(1, 0),
  dragon: rank(1, 0),
  skeletons: CLOSE_ORDER,
  wizard: rank(1, 0),
};

/** Hits by which a unit is drawn at its thinnest. It is only a picture: the number on the base is what counts. */
const THINNEST_AT = 15;

/**
 * The figures of a unit, thinned by its hits. When a base is small on the screen it has a single rank of
 * larger figures, which can still be told apart.
 */
export function ranksOf(drawing: Drawing, hits: number, small: boolean): { places: Place[]; size: number } {
  const full = FORMATIONS[drawing];
  const onFoot = full.length > HORSE.length;
  const spots = small && full.length > 1 ? rank(onFoot ? 3 : 2, 0, onFoot ? 0.62 : 0.44) : full;
  const lost = Math.floor((Math.min(hits, THINNEST_AT) / THINNEST_AT) * spots.length * 0.6);
  const left = spots.length - lost;
  const kept = spots.every(([, ahead]) => ahead === 0)
    ? rank(left, 0, left > 2 ? 0.62 : 0.42)
    : spots.slice(0, left);
  const places = kept.map(([right, ahead], variant) => ({ right, ahead, variant }));
  return { places, size: !small ? 1 : onFoot ? 1.4 : full.length > 1 ? 1.2 : 1 };
}
