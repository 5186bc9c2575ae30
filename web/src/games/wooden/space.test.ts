import { expect, test } from 'vitest';
import { turnBetween } from '../../table/bases';
import { blend, carry, lean, toppled } from './space';
import type { Pose } from './wire';

const HALF = Math.SQRT1_2;
const FACING_RIGHT: Pose = [10, 20, 0, 0, 0, -HALF, HALF];
const rounded = (numbers: readonly number[]) => numbers.map((number) => Math.round(number * 1000) / 1000 + 0);

test('a turn goes the shorter way round', () => {
  expect([turnBetween(350, 10), turnBetween(10, 350), turnBetween(-720, 90)]).toEqual([20, -20, 90]);
});

test('a point in front of a piece is carried the way that it faces', () => {
  expect(rounded(carry(FACING_RIGHT, [0, 2, 1]))).toEqual([12, 20, 1]);
});

test('a toppled piece lies flat with its head behind it', () => {
  expect(lean(FACING_RIGHT)).toBe(0);
  expect(lean(toppled(FACING_RIGHT))).toBeCloseTo(90);
  expect(rounded(carry(toppled(FACING_RIGHT), [0, 0, 3]))).toEqual([7, 20, 0.5]);
});

test('two spellings of one rotation blend without a spin', () => {
  expect(rounded(blend(FACING_RIGHT, [12, 20, 0, 0, 0, HALF, -HALF], 0.5))).toEqual([
    11, 20, 0, 0, 0, -0.707, 0.707,
  ]);
});
