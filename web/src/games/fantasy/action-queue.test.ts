import { expect, test } from 'vitest';
import { ActionQueue } from './action-queue.svelte';
import type { Action, Battle, Query } from './wire';

/** A battle in which unit 1's march would run into the enemy. */
function marching(...units: number[]) {
  const sent: Action[] = [];
  const battle = {
    canAct: true,
    scene: { turn: 1, go: 0, phase: 'movement' },
    /** How many more orders a team-mate's move will overtake. */
    overtakings: 0,
    async carryOut(query: Query, accepts: (action: Action) => boolean) {
      if (battle.overtakings-- > 0) return 'overtaken';
      const unit = 'piece' in query && query.piece;
      const action = { type: unit === 1 ? 'charge' : 'move', unit } as Action;
      return accepts(action) && sent.push(action) ? 'done' : 'refused';
    },
  };
  const queue = new ActionQueue(() => battle as unknown as Battle);
  queue.add(...units.map((piece): Query => ({ type: 'drag', piece, to: [0, 0] })));
  const attend = () => new Promise((done) => setTimeout(done, 0, queue.attend()));
  return { battle, queue, sent, attend };
}

test('an advance is never turned into a charge', async () => {
  const { queue, sent, attend } = marching(0, 1, 2);
  while (queue.busy) await attend();
  expect(sent).toEqual([
    { type: 'move', unit: 0 },
    { type: 'move', unit: 2 },
  ]);
});

test('an order that a team-mate’s move overtakes is given again, in its turn', async () => {
  const { battle, queue, sent, attend } = marching(0, 2);
  battle.overtakings = 2;
  while (queue.busy) await attend();
  expect(sent).toMatchObject([{ unit: 0 }, { unit: 2 }]);
});

test('orders wait while the enemy reacts, and lapse with the phase', async () => {
  const { battle, queue, sent, attend } = marching(0);
  battle.canAct = false;
  await attend();
  expect(queue.busy).toBe(true);
  battle.canAct = true;
  battle.scene.turn = 2;
  await attend();
  expect([queue.busy, sent]).toEqual([false, []]);
});
