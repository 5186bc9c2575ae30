import { expect, test } from 'vitest';
import { distance, type Point } from '../../../../table/plane';
import { chart } from './coast';

const PLACES: Point[] = [
  [0, 0],
  [3, 1],
  [1, 4],
  [40, 2],
];

test('north is at the top, and the unit of the places makes no difference', () => {
  const { seats, box } = chart(PLACES);
  expect(seats[2]?.[1]).toBeLessThan(seats[0]?.[1] ?? 0);
  expect(chart(PLACES.map(([x, y]) => [x * 50, y * 50])).box.width).toBeCloseTo(box.width);
});

test('each province keeps to its own side of its borders, and inside the sheet', () => {
  const { seats, lands, box } = chart(PLACES);
  for (const [i, land] of lands.entries())
    for (const point of land) {
      const distances = seats.map((seat) => distance(seat, point));
      expect(distances[i]).toBeLessThan(Math.min(...distances) + 26);
      expect(point[0] > box.x && point[0] < box.x + box.width).toBe(true);
      expect(point[1] > box.y && point[1] < box.y + box.height).toBe(true);
    }
});
