import { expect, test, vi } from 'vitest';
import type { Device, Touch } from './gestures';
import { Hand } from './hand.svelte';
import type { Play, Wire } from '../play/panel';
import type { Action, Placed, Preview, Scene } from './pieces';

const MATES = 3;

/** Ugg at x = 0 is ready, and Thok is at x = 9. The server allows whatever `answer` does. */
function table(gesture: Scene['gesture'], answer: Action | null) {
  const pieces = [0, 9].map(
    (x, id) => ({ id, side: id, at: [x, 0], base: 1, ready: id === 0, tap: null }) as Placed,
  );
  const [asked, sent]: [object[], Action[]] = [[], []];
  const battle = {
    canAct: true,
    seat: 0,
    owns: ({ id, side }: Placed) => side === 0 && id !== MATES,
    playerOf: ({ id }: Placed) => (id === MATES ? 'Al' : undefined),
    scene: { pieces, ask: { type: gesture ?? 'enrage' }, gesture } as Scene,
    preview: async (query: object) => asked.push(query) && ({ action: answer } as Preview),
    act: async (action: Action) => sent.push(action) > 0,
  } as unknown as Play<Wire>;
  const hand = new Hand(() => battle);
  hand.eye = { pieceAt: ({ at }) => pieces.find((piece) => piece.at[0] === at[0]), pixel: () => 0.05 };
  return { hand, asked, sent, pieces };
}

const at = (x: number, y: number, device: Device = 'mouse'): Touch => ({
  at: [x, y],
  device,
  slop: 0.3,
  shift: false,
});
const LOB = { type: 'lob', piece: 0, target: 1 };

test('one click on a target lobs with the first hominid that is ready', async () => {
  const { hand, asked, sent } = table('aim', LOB);
  hand.tap(at(9, 0));
  await vi.waitFor(() => expect(sent).toEqual([LOB]));
  expect(asked).toEqual([{ type: 'aim', piece: 0, target: 1 }]);
});

test('a finger sees the odds before it commits', async () => {
  const { hand, sent } = table('aim', LOB);
  hand.tap(at(9, 0, 'touch'));
  await vi.waitFor(() => expect(hand.intent.current).not.toBeNull());
  expect(sent).toEqual([]);
  hand.tap(at(9, 0, 'touch'));
  expect(sent).toEqual([LOB]);
});

test('a refusal sends nothing, and stays to be read', async () => {
  const { hand, sent } = table('aim', null);
  hand.tap(at(9, 0));
  await vi.waitFor(() => expect(hand.pin).not.toBeNull());
  hand.point(at(8, 1));
  expect([sent, !!hand.pin]).toEqual([[], true]);
});

test('a figure picked up by its head keeps its base below the pointer', () => {
  const { hand, asked } = table('move', null);
  hand.grab(at(0, 2))?.move(at(4, 5));
  expect(asked).toEqual([{ type: 'drag', piece: 0, to: [4, 3] }]);
});

const friend = (x: number, ready: boolean) => ({ id: 2, side: 0, at: [x, 0], base: 1, ready }) as Placed;

test('a tap on a friend beside the target picks the friend, and does not attack', async () => {
  const { hand, sent, pieces } = table('aim', LOB);
  pieces.push(friend(9.3, true));
  hand.tap(at(9, 0, 'touch'));
  await vi.waitFor(() => expect(hand.intent.current).not.toBeNull());
  hand.tap(at(9.3, 0, 'touch'));
  expect([sent, hand.selected?.id]).toEqual([[], 2]);
});

test('a team-mate’s piece can be looked at, but is neither lifted nor aimed', () => {
  const { hand, asked, pieces } = table('move', LOB);
  pieces.push({ ...friend(4, false), id: MATES });
  expect(hand.grab(at(4, 0))).toBeNull();
  hand.pick(pieces[2] as Placed);
  hand.tap(at(9, 0));
  expect([asked, hand.selected?.id]).toEqual([[], 1]);
});

test('dragging a bystander does not knock the victim', () => {
  const { hand, asked, pieces } = table('push', { type: 'knock' });
  pieces.push(friend(4, false));
  hand.grab(at(4, 0))?.drop(at(6, 3));
  expect(asked).toEqual([]);
});

test('an attacker that is dropped on bare ground asks why it cannot go there', () => {
  const { hand, asked } = table('aim', null);
  hand.grab(at(0, 0))?.drop(at(4, 0));
  expect(asked).toEqual([{ type: 'drag', piece: 0, to: [4, 0] }]);
});

test('a tap that wobbles is still a tap', () => {
  const { hand, sent, pieces } = table(null, null);
  pieces.push({ ...friend(4, true), tap: { type: 'enrage' } });
  hand.grab(at(4, 0, 'touch'))?.drop(at(4.4, 0, 'touch'));
  expect(sent).toEqual([{ type: 'enrage' }]);
});

test('the keyboard visits a piece that is only offered a place', () => {
  const { hand } = table('deploy', null);
  hand.eye = { ...hand.eye, pieces: () => [{ ...friend(4, true), side: null, status: 'waiting' }] };
  expect(hand.stops.map(({ at }) => at)).toEqual([[4, 0]]);
});
