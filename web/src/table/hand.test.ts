import { expect, test, vi } from 'vitest';
import type { Device, Touch } from './gestures';
import { Hand } from './hand.svelte';
import type { Play, Wire } from '../play/panel';
import type { Action, Placed, Preview, Scene } from './pieces';

/** Ugg at x = 0 is ready, and Thok is at x = 9. The server allows whatever `answer` does. */
function table(gesture: 'aim' | 'move', answer: Action | null) {
  const pieces = [0, 9].map(
    (x, id) => ({ id, side: id, at: [x, 0], base: 1, ready: id === 0, tap: null }) as Placed,
  );
  const [asked, sent]: [object[], Action[]] = [[], []];
  const battle = {
    canAct: true,
    scene: { pieces, ask: { type: gesture }, gesture } as Scene,
    preview: async (query: object) => asked.push(query) && ({ action: answer } as Preview),
    act: async (action: Action) => sent.push(action) > 0,
  } as Play<Wire>;
  const hand = new Hand(() => battle);
  hand.eye = { pieceAt: ({ at }) => pieces.find((piece) => piece.at[0] === at[0]), pixel: () => 0.05 };
  return { hand, asked, sent };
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
