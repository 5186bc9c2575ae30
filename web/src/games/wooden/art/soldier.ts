/** A man on foot, 28 mm by 80, painted on both faces. The blues wear shakos and the reds bearskins. */

import type { Side } from '../wire';
import { BLACK, dab, fill, GOLD, INK, line, LIVERIES, oval, pair, STEEL, TIMBER, WHITE } from './paint';
import type { Painting } from './paint';

export type Rank = 'private' | 'veteran' | 'gunner' | 'trooper' | 'officer' | 'general';
export type Face = 'front' | 'back';

const SKIN = '#f7cfa6';
const HAIR = '#6a3d1e';

const leads = (rank: Rank) => rank === 'officer' || rank === 'general';

function hat(side: Side, rank: Rank, face: Face): Painting {
  const { coat, facings } = LIVERIES[side];
  const badge = (...strokes: Painting) => (face === 'front' ? strokes : []);
  if (leads(rank)) {
    const brim = side
      ? 'M-10-61.5Q-7-66-5-72Q0-75 5-72Q7-66 10-61.5Q0-64-10-61.5z'
      : 'M-13-60.5Q-9-65-6-70Q0-76 6-70Q9-65 13-60.5Q0-64.5-13-60.5z';
    return [
      fill(WHITE, side ? 'M0-72q-8 1-9-3 4-6 9-2 5-4 9 2-1 4-9 3z' : oval(0, -75.5, 2.2, 4)),
      fill(BLACK, brim),
      line(GOLD, 1, brim),
      ...badge(fill(coat, oval(0, -68.5, 2.3)), dab(WHITE, oval(0, -68.5, 1))),
    ];
  }
  if (side === 1) {
    return [
      fill(BLACK, 'M-6.2-60.5C-9.5-70-7.5-79.5 0-79.5S9.5-70 6.2-60.5Q0-63-6.2-60.5z'),
      line('#57525e', 0.6, 'M-4.5-66q-1-5 1-9M-1.5-67q-.5-4 .5-8M3-66q1-3 .5-6'),
      ...(rank === 'veteran' ? [fill(WHITE, oval(-7, -71, 1.7, 5.5))] : []),
      ...badge(fill(GOLD, oval(0, -66, 1.6))),
    ];
  }
  return [
    fill(rank === 'veteran' ? GOLD : facings, 'M0-80.5l2.6 5-1.6 3h-2l-1.6-3z'),
    fill(BLACK, 'M-5.4-61.5L-7-73.5H7L5.4-61.5z'),
    dab(rank === 'veteran' ? GOLD : coat, 'M-6.9-73.3H6.9l-.3 2.2H-6.6z'),
    line(WHITE, 0.6, 'M-6.2-70Q0-62 6.2-70'),
    ...badge(fill(GOLD, 'M0-70l2.3 4.4h-4.6z'), fill('#15131a', 'M-6.2-62.3Q0-59 6.2-62.3z')),
  ];
}

function head(rank: Rank, face: Face): Painting {
  const skull = oval(0, -58, 5.5, 5.8);
  const hair = rank === 'general' || rank === 'veteran' ? '#d9d4cb' : HAIR;
  if (face === 'back') return [fill(SKIN, skull), fill(hair, 'M-5.4-62v4q1 4 5.4 4t5.4-4v-4z')];
  const whiskered = rank !== 'private' && rank !== 'gunner';
  return [
    fill(SKIN, skull),
    dab(
      '#ee8b7c',
      pair((s) => oval(3.2 * s, -56.4, 1.4)),
    ),
    dab(
      INK,
      pair((s) => oval(2 * s, -58.9, 0.7, 0.85)),
    ),
    whiskered
      ? fill(
          hair,
          pair((s) => `M0-56.8q${2 * s} -.6 ${4.2 * s} .4q${-1.8 * s} 2.4 ${-4.2 * s} .6z`),
        )
      : line('#a5402f', 0.55, 'M-1.5-55.2q1.5 1.3 3 0'),
  ];
}

function kit(side: Side, rank: Rank, face: Face): Painting {
  const { facings, dark } = LIVERIES[side];
  if (leads(rank)) {
    const buttons = [-48, -44.5, -41].map((y) => pair((s) => oval(2.6 * s, y, 0.75))).join('');
    return [
      ...(face === 'front' ? [dab(GOLD, buttons)] : []),
      line(rank === 'general' ? WHITE : facings, 2.6, 'M-6-50L5.8-37'),
      fill(GOLD, 'M-7-37.5H7v2.8H-7z'),
    ];
  }
  if (rank === 'trooper') {
    const braid = face === 'front' ? 'M-5-48.5h10M-4.5-45.5h9M-4-42.5h8M-3.5-39.5h7' : 'M-5-50L5-38';
    return [line(side ? WHITE : GOLD, 1, braid)];
  }
  const belts = line(WHITE, 1.9, 'M-6-50.5L6-36.5M6-50.5L-6-36.5');
  if (face === 'front') return [belts, fill(WHITE, 'M-7-36.8H7v2.2H-7z'), fill(GOLD, oval(0, -43.5, 1.4))];
  if (rank === 'gunner') return [belts];
  return [
    fill(dark, 'M-6-35h12l-1 10-5-4-5 4z'),
    fill('#a9713c', 'M-4.6-48.5h9.2v8.5h-9.2z'),
    fill('#c9c6bd', 'M-5-51.5h10a1.6 1.6 0 0 1 0 3.2h-10a1.6 1.6 0 0 1 0-3.2z'),
    line(WHITE, 0.8, 'M-2.4-51.3v11M2.4-51.3v11'),
  ];
}

function weapon(rank: Rank): Painting {
  if (rank === 'gunner') return [line(TIMBER, 1.4, 'M10.5-2V-68'), fill('#d8cdb4', 'M8.5-76h4v9h-4z')];
  if (rank === 'general')
    return [fill(BLACK, 'M9.3-46h2.4v19H9.3z'), line(GOLD, 2.4, 'M10.5-46v1M10.5-27v-1')];
  if (rank === 'officer' || rank === 'trooper')
    return [fill(STEEL, 'M9.6-35Q9-50 12.6-60Q12.6-48 11.6-35z'), line(GOLD, 1.2, 'M8-35h5')];
  return [
    fill(STEEL, 'M10.4-66l.7-12.5.8 12.5z'),
    fill(TIMBER, 'M8.4-25l1.3-10 .2-31h2l.2 31 .8 10z'),
    line(GOLD, 0.7, 'M10-60h1.8M10-50h1.8'),
  ];
}

/** From the waist up, which a rider has too. */
export function torso(side: Side, rank: Rank, face: Face): Painting {
  const { coat, facings } = LIVERIES[side];
  const braided = leads(rank) || rank === 'veteran';
  return [
    fill(
      coat,
      pair((s) => `M${7.5 * s}-51.5q${4.6 * s} .4 ${4.8 * s} 5V-34H${8 * s}L${7 * s}-45z`),
    ),
    fill(coat, 'M-7.6-29L-6.8-38-8.2-51Q0-54.5 8.2-51L6.8-38 7.6-29Q0-33-7.6-29z'),
    fill(facings, pair((s) => `M${7.9 * s}-37H${12.4 * s}v3.2H${7.9 * s}z`) + 'M-3.4-54h6.8v3h-6.8z'),
    ...kit(side, rank, face),
    fill(
      braided ? GOLD : facings,
      pair((s) => oval(8.6 * s, -51, braided ? 3.5 : 2.7, braided ? 2 : 1.3)),
    ),
    ...weapon(rank),
    fill(
      leads(rank) ? WHITE : SKIN,
      pair((s) => oval(10.3 * s, -31.8, 2.1)),
    ),
    ...head(rank, face),
    ...hat(side, rank, face),
  ];
}

export function soldier(side: Side, rank: Rank, face: Face): Painting {
  const { trousers, coat } = LIVERIES[side];
  const boot = leads(rank) ? 17 : 11;
  return [
    fill(trousers, 'M-6.2-10L-7.2-33H7.2L6.2-10H.7V-25H-.7V-10z'),
    line(
      coat,
      0.8,
      pair((s) => `M${5.5 * s}-12L${6.3 * s}-29`),
    ),
    fill(
      BLACK,
      pair((s) => `M${0.6 * s} 0V${-boot}H${6.5 * s}L${5.8 * s}-4Q${8.5 * s}-3 ${8.5 * s} 0z`),
    ),
    ...torso(side, rank, face),
  ];
}
