import { expect, test } from 'vitest';
import { Camera } from './camera.svelte';
import { Cursor } from './cursor.svelte';
import { distance, type Point } from './plane';

const table = () => ({ width: 36, depth: 24 });
const seated = (flipped: boolean) => new Camera(table, () => flipped);

test('each side sees its own edge nearest, and its own left on the left', () => {
  const [x, y] = seated(false).toScreen([0, 0]);
  expect([x < 300, y > 300]).toEqual([true, true]);
  expect(seated(true).toScreen([36, 24])).toEqual([x, y]);
});

test.each([false, true])('zooming holds the point under the pointer (flipped: %s)', (flipped) => {
  const camera = seated(flipped);
  camera.zoomBy(2);
  const under = camera.toTable([250, 320]);
  camera.zoomBy(2, [250, 320]);
  expect(distance(camera.toScreen(under), [250, 320])).toBeCloseTo(0);
});

test('the table cannot be panned out of sight', () => {
  const camera = seated(false);
  camera.pan(5000, 5000);
  expect(camera.centre).toEqual([18, 12]);
  camera.zoomBy(4);
  camera.pan(5000, 5000);
  expect(Math.max(...camera.toScreen([0, 24]))).toBeLessThan(150);
});

test('the cursor goes up the screen from either seat, and stops at the edge', () => {
  const cursor = new Cursor(seated(true), table);
  cursor.step(0, 5);
  expect(cursor.at).toEqual([18, 7]);
  cursor.step(0, 50);
  expect(cursor.at).toEqual([18, 0]);
});

test('the cursor visits the stops in a ring, both ways', () => {
  const cursor = new Cursor(seated(false), table);
  const stops = [1, 2, 3].map((x) => ({ at: [x, 1] as Point, label: `${x}` }));
  const visited = ([-1, 1, 1, -1, -1] as const).map((by) => {
    cursor.jump(stops, by);
    return cursor.at[0];
  });
  expect(visited).toEqual([3, 1, 2, 1, 3]);
});
