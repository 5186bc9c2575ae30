import { expect, test } from 'vitest';
import { contains } from '../../../table/plane';
import { silhouette } from './silhouette';

test('the saw follows a shape into its corners', () => {
  const ell = (x: number, y: number) => x >= 5 && y < 35 && (x < 15 || (y >= 25 && x < 35));
  const outline = silhouette(40, 40, ell);
  expect(outline.length).toBeLessThan(9);
  for (let y = 2; y < 40; y += 5)
    for (let x = 2; x < 40; x += 5) expect(contains(outline, [x, y]), `${x}, ${y}`).toBe(ell(x, y));
});

test('an empty picture has no outline', () => {
  expect(silhouette(8, 8, () => false)).toEqual([]);
});
