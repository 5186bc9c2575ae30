import { expect, test } from 'vitest';
import { overlap, placePlates, type Box, type Wish } from './plates';

const WINDOW: Box = { middle: [175, 175], size: [350, 350] };
const piece = (x: number, y: number): Box => ({ middle: [x, y], size: [48, 24] });

test('six plates round a melee hide no piece and no other plate', () => {
  const wishes = [127, 175, 223].flatMap((x): Wish[] => [
    { box: piece(x, 163), way: 0, full: [84, 30] },
    { box: piece(x, 187), way: 180, full: [84, 30] },
  ]);
  const plates = placePlates(wishes, WINDOW).filter((spot) => spot !== null);
  expect(plates.map(({ isFull }) => isFull)).toEqual(Array(6).fill(true));
  for (const plate of plates) {
    const others = [...wishes.map(({ box }) => box), ...plates.filter((other) => other !== plate)];
    expect(Math.max(...others.map((other) => overlap(plate, other)))).toBeLessThan(1);
  }
});

test('a plate stays in the window', () => {
  const [plate] = placePlates([{ box: piece(175, 336), way: 180, full: [84, 30] }], WINDOW);
  expect(plate && overlap(plate, WINDOW)).toBeCloseTo(84 * 30);
});

test('a plate that may be short gives up its name where that would hide another piece', () => {
  const wish = (y: number): Wish => ({ box: piece(175, y), way: 180, full: [84, 30], short: [30, 16] });
  expect(placePlates([wish(100), wish(130)], WINDOW).map((spot) => spot?.isFull)).toEqual([false, true]);
});
