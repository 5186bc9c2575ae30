import { expect, test, vi } from 'vitest';
import type { Touch } from '../../table/gestures';
import type { Placed } from '../../table/pieces';
import { WoodenHand } from './hand.svelte';
import type { Action, Aim, Battle, Query, UnitScene } from './wire';

const AIM: Aim = { direction: 0, elevation: 0, speed: 4, height: 4 };
const UNITS = [0, 1].map((id) => ({
  id,
  side: id,
  ready: id === 0,
  at: [10, 10 + 40 * id],
  facing: 0,
  formation: 'line',
  base: { width: 6, depth: 2 },
})) as Placed<UnitScene>[];
const touch = (x: number, y: number): Touch => ({ at: [x, y], device: 'touch', slop: 1, shift: false });
const answered = () => new Promise((resolve) => setTimeout(resolve));

/** A server that allows whatever is asked, with one enemy in range of a toss and out of reach of a charge. */
function answer(query: Query) {
  const unit = 0;
  if (query.type === 'toss') return { shot: {}, action: { type: 'toss', unit, aim: query.aim } };
  if (query.type === 'aim') return { action: { type: 'charge', unit, target: query.target } };
  if (query.type === 'drag') {
    const { to, via = [], facing = 0, formation = 'line' } = query;
    const action = { type: 'move', unit, path: [...via, to], facing, formation };
    return { action, drag: { figures: [], contacts: [], to, facing, formation } };
  }
  const limits = { arcs: [{ facing: 0, half: 45 }], heights: [4, 16], elevations: [-20, 60], top_speed: 6 };
  const firing = { ...limits, opening: AIM, targets: [{ unit: 1, aim: AIM }] };
  return { moves: [], choices: { reaches: [{ formation: 'column', distance: 25 }], firing } };
}

async function sitDown() {
  const act = vi.fn(async () => true);
  const scene = { pieces: UNITS, ask: { type: 'activate' }, gesture: 'move' };
  const battle = {
    canAct: true,
    seat: 0,
    owns: ({ side }: UnitScene) => side === 0,
    scene,
    act,
    preview: async (query: Query) => answer(query),
  } as unknown as Battle;
  const hand = new WoodenHand(() => battle);
  hand.eye = { pixel: () => 0.1, pieceAt: ({ at }) => UNITS.find((unit) => String(unit.at) === String(at)) };
  hand.refresh();
  await answered();
  return { hand, act, battle };
}

test('one tap sets a ghost down, and a second sends it as it has been turned and formed', async () => {
  const { hand, act } = await sitDown();
  hand.tap(touch(14, 20));
  await answered();
  hand.pivot(-15);
  hand.reform('column');
  await answered();
  expect(act).not.toHaveBeenCalled();
  hand.tap(touch(14, 20));
  await answered();
  expect(act).toHaveBeenCalledExactlyOnceWith({
    type: 'move',
    unit: 0,
    path: [[14, 20]],
    facing: 345,
    formation: 'column',
  });
});

test('tapping an enemy in range takes aim, and letting go throws once, as it was drawn', async () => {
  const { hand, act } = await sitDown();
  hand.tap(touch(10, 50));
  hand.thrower?.draw({ swing: 5, strength: 0.5 });
  await Promise.all([hand.thrower?.loose(), hand.thrower?.loose()]);
  expect(act).toHaveBeenCalledExactlyOnceWith({
    type: 'toss',
    unit: 0,
    aim: { ...AIM, direction: 5, speed: 3 },
  });
});

test.each<Action>([
  {
    type: 'move',
    unit: 0,
    path: [
      [10, 20],
      [20, 20],
    ],
    facing: 90,
    formation: 'column',
  },
  { type: 'toss', unit: 0, aim: { ...AIM, direction: 12 } },
])('a suggested $type is shown, and not sent', async (action) => {
  const { hand, act } = await sitDown();
  await hand.suggest(action);
  await answered();
  expect((hand.thrower ?? hand.intent.current?.answer)?.action).toEqual(action);
  expect(act).not.toHaveBeenCalled();
});

test('how one unit was formed and wheeled is forgotten while nobody is selected', async () => {
  const { hand, battle } = await sitDown();
  hand.reform('column');
  Object.assign(battle, { canAct: false });
  hand.reset();
  Object.assign(battle, { canAct: true });
  expect(hand.formation).toBe('line');
});

test('a suggested move is confirmed where it ends, and not on the unit', async () => {
  const move: Action = { type: 'move', unit: 0, path: [[20, 20]], facing: 0, formation: 'line' };
  const { hand, act } = await sitDown();
  for (const [place, sent] of [
    [touch(10, 10), []],
    [touch(20, 20), [[move]]],
  ] as const) {
    await hand.suggest(move);
    await answered();
    hand.tap(place);
    expect(act.mock.calls).toEqual(sent);
  }
});

test('a button that is pointed at is shown over the plan, and the plan is what is sent', async () => {
  const { hand, act } = await sitDown();
  hand.tap(touch(14, 20));
  hand.glance({ type: 'charge', unit: 0, target: 1 } as Action);
  await answered();
  expect(hand.intent.current?.answer.action?.type).toBe('charge');
  hand.confirm();
  await answered();
  expect(act).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ path: [[14, 20]] }));
});
