import { expect, test } from 'vitest';
import type { Wedge } from '../wire';
import { pullOf, SLACK, withinArcs, withinLimits } from './sling';

const wedge = (facing: number, half: number): Wedge => ({ from: [0, 0], facing, half });

test('a short or a sideways drag throws nothing', () => {
  expect(pullOf([0, SLACK - 1], 0, 150)).toBeNull();
  expect(pullOf([200, 5], 0, 150)).toBeNull();
});

test('a longer pull throws harder, up to the top speed', () => {
  const [gentle = 0, firm = 0, full, beyond] = [30, 90, 150, 900].map(
    (dy) => pullOf([0, dy], 0, 150)?.strength,
  );
  expect(gentle).toBeLessThan(firm);
  expect([full, beyond]).toEqual([1, 1]);
});

test('drawing back to the left and swinging forward to the right are the same toss', () => {
  const drawn = pullOf([-40, 100], 0, 150);
  expect(drawn?.swing).toBeGreaterThan(0);
  expect(pullOf([40, -100], 0, 150)).toEqual(drawn);
});

test('on a plan the pull is against the way that the unit throws', () => {
  const upright = pullOf([-40, 100], 0, 150);
  const toTheRight = pullOf([-100, -40], 90, 150);
  expect(toTheRight?.swing).toBeCloseTo(upright?.swing ?? NaN);
  expect(toTheRight?.strength).toBeCloseTo(upright?.strength ?? NaN);
});

test('an aim is held inside the nearest arc, across north too', () => {
  expect(withinArcs(350, [wedge(0, 45)])).toBeCloseTo(350);
  expect(withinArcs(270, [wedge(0, 45)])).toBeCloseTo(315.01);
  expect(withinArcs(150, [wedge(0, 15), wedge(180, 15)])).toBeCloseTo(165.01);
});

test('an aim is held to the limits that the server gave', () => {
  const aim = { direction: 10, elevation: 99, speed: 99, height: 0 };
  expect(
    withinLimits(aim, { arcs: [wedge(0, 45)], heights: [4, 16], elevations: [-20, 60], top_speed: 6 }),
  ).toEqual({ direction: 10, elevation: 60, speed: 6, height: 4 });
});
