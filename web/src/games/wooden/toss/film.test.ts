import { expect, test } from 'vitest';
import type { BallFlight, Film } from '../wire';
import { ballsAt, motionAt, pacing, passing } from './film';

const flight: BallFlight = {
  keys: [
    [0, 0, 0, 4],
    [1, 0, 10, 0],
    [2, 0, 20, 2],
  ],
  fate: { type: 'off_field', at: [0, 20] },
  dead_from: 1.5,
};
const film: Film = {
  unit: 0,
  seconds: 2,
  impact: 1,
  settled: 2,
  balls: [flight],
  blocks: [],
  sounds: [],
  figures: [
    {
      number: 7,
      keys: [
        [1, [0, 10, 0, 0, 0, 0, 1]],
        [2, [0, 14, 0, 0, 0, 0, 1]],
      ],
    },
  ],
};

test('a figure waits at its first key, moves between keys, and stays at its last', () => {
  expect([0, 1.25, 9].map((seconds) => motionAt(film, seconds).figures.get(7)?.[1])).toEqual([10, 11, 14]);
});

test('a ball is out of play from the moment that the server gives', () => {
  expect(ballsAt(film, 0.5)[0]).toMatchObject({ at: [0, 5, 2], dead: false });
  expect(ballsAt(film, 1.5)[0]).toMatchObject({ at: [0, 15, 1], dead: true });
});

test('only a ball at fault keeps its wake back to the hand', () => {
  const foul: Film = { ...film, balls: [{ ...flight, fate: { type: 'foul', at: [0, 10], figure: 7 } }] };
  expect(ballsAt(foul, 1.5)[0]?.wake).toContainEqual([0, 0, 4]);
  expect(ballsAt(film, 1.5)[0]?.wake).not.toContainEqual([0, 0, 4]);
});

test('a ball passes a point when it is nearest to it', () => {
  expect([passing(flight, [3, 11]), passing(flight, [3, 11], 1.5)]).toEqual([1, 2]);
});

test.each([
  [0.3, 2],
  [0.01, 0.1],
  [0.5, 0.5],
])('the pacing of a blow at %s s shows all %s s once, slowest at the blow', (blow, end) => {
  const stretches = pacing(blow, end);
  expect([0, ...stretches.map(({ to }) => to)]).toEqual([...stretches.map(({ from }) => from), end]);
  const slowest = stretches.toSorted((a, b) => b.slow - a.slow)[0];
  expect(slowest && slowest.from <= blow && blow <= slowest.to).toBe(true);
});
