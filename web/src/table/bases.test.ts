import { expect, test } from 'vitest';
import {
  bearing,
  beside,
  gapTo,
  intoContact,
  nearest,
  ontoTable,
  outlineOf,
  poseBetween,
  type Laid,
} from './bases';

const disc = (x: number, y: number): Laid => ({ base: 1, at: [x, y], facing: 0 });
const box = (x: number, y: number, facing = 0): Laid => ({
  base: { width: 4, depth: 2 },
  at: [x, y],
  facing,
});

test('a unit that faces east has south on its right', () => {
  expect(beside(box(10, 10, 90), 2, 1).map(Math.round)).toEqual([11, 8]);
  expect(bearing([10, 10], [5, 10])).toBe(270);
});

test('an oblong is as wide as its front, about its own middle', () => {
  const [left, right] = outlineOf({ at: [0, 0], facing: 90, base: { width: 10, depth: 2, middle: [0, -3] } });
  expect([left, right].map((corner) => corner?.map(Math.round))).toEqual([
    [-2, 5],
    [-2, -5],
  ]);
});

test('a finger between two bases means the nearer, and far from both means neither', () => {
  const units = [box(10, 10, 90), box(13, 10, 90)];
  expect(nearest(units, [11.6, 10], 1)).toBe(units[1]);
  expect(nearest(units, [20, 10], 1)).toBeUndefined();
});

test('a pivot through north goes the short way', () => {
  expect(poseBetween(box(0, 0, 350), box(0, 0, 30), 0.5).facing % 360).toBe(10);
});

test('a base that is near another, or on it, goes into contact, and one that is clear stays', () => {
  expect(intoContact(disc(10, 11.2), [disc(10, 10)], 0.3).at[1]).toBeCloseTo(11.004);
  expect(intoContact(disc(10, 10.4), [disc(10, 10)], 0.3).at[1]).toBeCloseTo(11.004);
  expect(intoContact(disc(10, 11.5), [disc(10, 10)], 0.3).at).toEqual([10, 11.5]);
});

test('a box meets the flank of the nearest other, without sliding along it', () => {
  const [x, y] = intoContact(box(6.8, 10.5, 90), [box(30, 30), box(10, 10)], 0.3).at;
  expect([x, y]).toEqual([expect.closeTo(6.996, 3), expect.closeTo(10.5, 3)]);
});

test('a turned box is picked, and kept on the table, by its corners', () => {
  expect(gapTo(box(10, 10, 90), [10, 11.9])).toBe(0);
  expect(gapTo(box(10, 10, 90), [12, 10])).toBeCloseTo(1);
  expect(ontoTable(box(0, 35.5, 90), { width: 36, depth: 36 }).at).toEqual([
    expect.closeTo(1),
    expect.closeTo(34),
  ]);
});
