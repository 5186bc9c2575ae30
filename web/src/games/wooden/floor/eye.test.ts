import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { degrees, distance, type Point } from '../../../table/plane';
import { Eye } from './eye.svelte';

const CORNERS: Point[] = [
  [0, 0],
  [120, 0],
  [120, 144],
  [0, 144],
];

function eye(width = 700, height = 760, flipped = false): Eye {
  const eye = Object.assign(
    new Eye(
      () => [120, 144],
      () => flipped,
    ),
    { width, height },
  );
  eye.vantage = { at: [50, 60, 2], heading: 35, pitch: 30, distance: 90 };
  return eye;
}

test('a note is placed on the pixel where three.js draws its place', () => {
  const seen = eye();
  const camera = new PerspectiveCamera(2 * degrees(Math.atan(380 / seen.focal)), 700 / 760);
  camera.up.set(0, 0, 1);
  camera.position.set(...seen.position);
  camera.lookAt(...seen.vantage.at);
  camera.updateMatrixWorld();
  const drawn = new Vector3(70, 65, 3).project(camera);
  const [x, y] = seen.project([70, 65, 3]);
  expect(distance([x, y], [350 + drawn.x * 350, 380 - drawn.y * 380])).toBeLessThan(0.001);
});

test('the floor under a pixel is the point that is drawn there', () => {
  expect(distance(eye().toTable(eye().toScreen([70, 65])), [70, 65])).toBeLessThan(0.001);
});

test.each([
  [390, 480],
  [1400, 600],
])('the whole table fits a window of %s by %s, and fills it one way', (width, height) => {
  const seen = eye(width, height);
  seen.vantage = seen.framing(CORNERS);
  const pixels = CORNERS.map((corner) => seen.toScreen(corner));
  expect(pixels.every(([x, y]) => x > 0 && x < width && y > 0 && y < height)).toBe(true);
  expect(pixels.some(([x, y]) => x < 40 || y > height - 90)).toBe(true);
});

test('the second side sees its own edge nearest', () => {
  const seen = eye(700, 760, true);
  seen.vantage = seen.framing(CORNERS);
  expect(seen.toScreen([60, 144])[1]).toBeGreaterThan(seen.toScreen([60, 0])[1]);
});

test.each([0, 100, 225])(
  'kneeling toward %s° puts the ball low in the window, with room to draw it back',
  (direction) => {
    const seen = eye(390, 480);
    seen.vantage = seen.kneeling([30, 30, 4], direction);
    const [x, y] = seen.project([30, 30, 4]);
    expect(Math.abs(x - 195)).toBeLessThan(90);
    expect(y / 480).toBeGreaterThan(0.6);
    expect(y / 480).toBeLessThan(0.8);
  },
);
