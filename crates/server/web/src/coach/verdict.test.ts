import { expect, test } from 'vitest';
import { verdict } from './verdict';

const SIDES = ['Red', 'Blue'] as const;

test('the verdict is told from the winner’s side', () => {
  const luckyFirstButSloppy = { luck: 0.3, mistakes: [0.4, 0.1] as [number, number] };
  expect(verdict(luckyFirstButSloppy, 0, SIDES)).toBe('Red won by luck, and made no better choices.');
  expect(verdict(luckyFirstButSloppy, 1, SIDES)).toBe(
    'Blue won by better choices, against the run of the luck.',
  );
});

test('when both helped, it says which counted for more', () => {
  expect(verdict({ luck: -0.1, mistakes: [0.5, 0.1] }, 1, SIDES)).toContain('the choices counted for more');
});
