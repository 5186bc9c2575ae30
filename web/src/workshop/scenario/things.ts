/** The things and wares that games' scenario files have in common. */

import type { Base } from '../../table/bases';
import type { Point } from '../../table/plane';
import type { Feature } from '../../table/terrain/feature';
import { dotted, inWords, type Path } from '../content';
import type { AnyScenario, Area, Picture, Spot, Thing, Ware } from '../kit';

interface Entry {
  path: Path;
  label: string;
  note?: string;
  count?: number;
  side?: number | null;
  picture: Picture;
  at?: Point | null;
  base: Base;
  /** Left out for something that has no front. */
  facing?: number;
}

/** An entry whose keys `at` and `facing` say how it stands. One of a side's may be left for its player to deploy. */
export function pieceAt(
  { path, label, note, count = 1, side, picture, at, base, facing }: Entry,
  more?: Partial<Spot>,
): Thing {
  const turned = facing === undefined ? undefined : { path: [...path, 'facing'], degrees: facing };
  const shape: Spot = { type: 'spot', path: [...path, 'at'], at: at ?? null, base, facing: turned };
  const deployable = typeof side === 'number';
  return {
    path,
    label: count > 1 ? `${count} × ${label}` : label,
    note,
    side: side ?? undefined,
    picture,
    shape: { ...shape, deployable, ...more },
  };
}

export const entryAt = <E extends { path: string }>(entries: readonly E[], path: Path): E | undefined =>
  entries.find((entry) => entry.path === dotted(path));

/** Its terrain as it is drawn. */
export const featuresIn = ({ terrain = [], rules }: AnyScenario): Feature[] =>
  terrain.map((feature) => ({ ...feature, kind: rules?.grounds?.[feature.kind]?.look ?? feature.kind }));

export const terrainIn = (scenario: AnyScenario): Thing[] =>
  featuresIn(scenario).map(({ kind, name, outline }, i) => ({
    path: ['terrain', i],
    label: name || inWords(scenario.terrain?.[i]?.kind ?? kind),
    picture: { terrain: kind },
    shape: { type: 'outline', path: ['terrain', i, 'outline'], corners: outline },
  }));

export const zonesIn = (sides: readonly { zone?: Point[] }[], type: Area['type']): Thing[] =>
  sides.flatMap(({ zone: corners }, side) => {
    const path = ['sides', side, 'zone'];
    return corners ? [{ path, label: 'Deployment zone', side, shape: { type, path, corners } }] : [];
  });

export const terrainWare = (kind: Feature['kind'], outline: (at: Point) => Point[]): Ware => ({
  group: 'Terrain',
  label: inWords(kind),
  picture: { terrain: kind },
  goes: { into: ['terrain'] },
  make: (at) => ({ kind, outline: outline(at) }),
});

export const zoneWare = (group: string, side: number, make: Ware['make']): Ware => ({
  group,
  label: 'Deployment zone',
  side,
  goes: { at: ['sides', side, 'zone'] },
  make,
});
