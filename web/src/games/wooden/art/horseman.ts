/** A horse in profile, 58 mm long, with a rider who turns to face whoever is looking. */

import type { Side } from '../wire';
import { BLACK, dab, fill, GOLD, INK, line, LIVERIES, moved, oval, WHITE, type Painting } from './paint';
import { torso, type Rank } from './soldier';

const COATS = {
  grey: { hide: '#f1ece2', shade: '#c9c2b6', mane: '#8d8791' },
  black: { hide: '#55474a', shade: '#3b3034', mane: '#1f1a1e' },
  bay: { hide: '#a8602c', shade: '#7c421c', mane: '#35231a' },
};

export function horseman(side: Side, rank: Rank): Painting {
  const { hide, shade, mane } = COATS[rank === 'general' ? 'grey' : side ? 'black' : 'bay'];
  const { dark, trousers } = LIVERIES[side];
  return [
    fill(mane, 'M-21-43q-8-1-8 10 0 9-.5 15 6-4 6-13 0-5 2.5-7z'),
    fill(shade, 'M-16-30l8 1-3 13 2 16h-4l-3-16zM9-30l8-2 7 9-2 11-3.5-1 1-8-8-3z'),
    fill(
      hide,
      'M-23-38q0-9 10-9 10 3 19-1 5-4 8-13 2-4 6-4l1-4 2.5 4.5q3 5 5.5 13 0 4-4 4l-5-4q-1 5-1 12 0 7-4 11l-1 14V0h-4V-14L8-27q-9 2-20-1l-6 12 .5 16h-4l-1.5-17 2-10q-2-5-2-11z',
    ),
    fill(mane, 'M20-65q-7-2-9 5-2 8-7 12l4 .5q5-4 7-10 2-5 6-5z'),
    dab(WHITE, 'M-22-7h4.2l.2 4h-4.2zM10.2-7h3.6v4h-3.6z'),
    fill(BLACK, 'M-21.8-3h4.6l1 3h-5.6zM10-3h4.2l1 3H10zM-13.5-3h4.3l1 3h-5z'),
    fill(WHITE, oval(23, -59, 1.3)),
    dab(INK, oval(23.3, -59, 0.75) + oval(27.2, -51, 0.55)),
    line('#d8402c', 0.9, 'M24-50l3.5-4M20.5-63l.5 9M24-51Q15-44 7-48M18.5-37Q12-39 8-45'),
    fill(dark, 'M-15-47q10 3 20-.5V-32H-12l-6 2z'),
    line(GOLD, 1, 'M-14-45l-2.3 13 4.3-1.4H3.8V-45'),
    fill(trousers, 'M-10-47H3l2 9-5 4-8-6z'),
    fill(BLACK, 'M-1-36l6-3-1.5 15 4 2v2H-2z'),
    ...moved(torso(side, rank, 'front'), -3.5, -15.5),
  ];
}
