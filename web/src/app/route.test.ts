import { expect, test } from 'vitest';
import { match } from './route';

test('a pattern takes its values from the path', () => {
  expect(match('/games/:id', '/games/a%20b/')).toEqual({ id: 'a b' });
  expect(match('/', '/')).toEqual({});
});

test.each(['/', '/games', '/games/1/2', '/lab/1', '/games/%zz'])('%s is not a game', (path) => {
  expect(match('/games/:id', path)).toBeNull();
});
