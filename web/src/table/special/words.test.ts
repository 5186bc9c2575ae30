import { expect, test } from 'vitest';
import { inBrief } from './words';

test('a plate has as many tokens as fit on a line, and counts the rest', () => {
  expect(inBrief([])).toBe('');
  expect(inBrief(['fear 2', 'elite'])).toBe('fear 2, elite');
  expect(inBrief(['fear 2', 'elite', 'poisoned', 'arrows 3'])).toBe('fear 2, elite, …');
});

test('a long name keeps its number', () => {
  expect(inBrief(['rounds of ammunition left 12'])).toBe('rounds of a…t 12');
});
