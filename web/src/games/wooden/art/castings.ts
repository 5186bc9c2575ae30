import type { FigureScene, Side, UnitScene } from '../wire';
import { horseman } from './horseman';
import { BLACK, dab, fill, GOLD, line, LIVERIES, oval, TIMBER, WHITE, type Painting } from './paint';
import { soldier, type Face, type Rank } from './soldier';

/** One kind of figure in the toy box. */
export interface Casting {
  key: string;
  side: Side;
  cutout: FigureScene['cutout'];
  rank: Rank;
}

type Uniform = Pick<UnitScene, 'side' | 'troop' | 'veteran'>;

const casting = (side: Side, cutout: Casting['cutout'], rank: Rank): Casting => ({
  key: `${side} ${cutout} ${rank}`,
  side,
  cutout,
  rank,
});

export function castingOf(
  { role, cutout }: Pick<FigureScene, 'role' | 'cutout'>,
  { side, troop, veteran }: Uniform,
): Casting {
  if (role === 'commander') return casting(side, cutout, 'general');
  if (role === 'officer') return casting(side, cutout, 'officer');
  if (troop === 'infantry') return casting(side, cutout, veteran ? 'veteran' : 'private');
  return casting(side, cutout, troop === 'cavalry' ? 'trooper' : 'gunner');
}

/** The figure that stands for a unit in a list. */
export function emblemOf(unit: Uniform): Casting {
  const cutout = ({ infantry: 'foot', cavalry: 'horse', commander: 'horse', artillery: 'gun' } as const)[
    unit.troop
  ];
  return castingOf({ cutout, role: unit.troop === 'commander' ? 'commander' : 'soldier' }, unit);
}

/** A gun from the side. On the floor it is built in the round. */
function gun(side: Side): Painting {
  const { coat, dark } = LIVERIES[side];
  return [
    fill(dark, 'M6-30L-29-4v4h7L8-20z'),
    fill(GOLD, oval(-19, -31, 2.5) + 'M-13-38L25-45l1-1.5 3-.5 2 11-3 .5-1.5-1L-11-26a6 6 0 0 1-2-12z'),
    line(TIMBER, 2, 'M0-36V-2M-17-19h34M-12-31l24 24M12-31l-24 24'),
    line(BLACK, 4.6, oval(0, -19, 16.7)),
    line(coat, 3, oval(0, -19, 16.2)),
    fill(GOLD, oval(0, -19, 3.5)),
  ];
}

export function paintingOf({ side, cutout, rank }: Casting, face: Face = 'front'): Painting {
  if (cutout === 'gun') return gun(side);
  return cutout === 'horse' ? horseman(side, rank) : soldier(side, rank, face);
}

/** A flag on its pole, 150 mm high: a swallowtail with a peak for the blues, a square with a disc for the reds. */
export function flag(side: Side): Painting {
  const cloth = side
    ? 'M1-143q14-5 28 0t28 0v44q-14 5-28 0t-28 0z'
    : 'M1-143q15-5 30 0t31 0l-14 23 14 21q-16 5-31 0t-30 0z';
  return [
    fill(TIMBER, 'M-1.8 0v-145h3.6V0z'),
    fill(GOLD, oval(0, -147, 3.5)),
    fill(LIVERIES[side].coat, cloth),
    line(GOLD, 1.8, cloth),
    dab(WHITE, side ? oval(29, -121, 12) : 'M25-135l13 24H12z'),
  ];
}

/** The paints of toy blocks, which take them in turn. */
const BLOCKS = ['#fff0cf', '#ffcf3a', '#9a6fc4', '#55b05a', '#fbe6b8', '#f5852e', '#8cc63f', '#3fb2b8'];
export const blockColour = (index: number): string => BLOCKS[(index * 3) % BLOCKS.length] ?? WHITE;
