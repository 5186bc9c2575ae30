import { expect, test } from 'vitest';
import { gapTo, intoContact, ontoTable, type Laid } from './shape';

const disc = (x: number, y: number): Laid => ({ shape: { radius: 0.5 }, pose: { at: [x, y], facing: 0 } });
const box = (x: number, y: number, facing = 0): Laid => ({
  shape: { width: 4, depth: 2 },
  pose: { at: [x, y], facing },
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
