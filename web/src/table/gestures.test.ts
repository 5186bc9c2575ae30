import { expect, test } from 'vitest';
import { Camera } from './camera.svelte';
import { Gestures, type Contact } from './gestures';

function table({ piece }: { piece: boolean }) {
  const heard: string[] = [];
  const hear = (what: string) => () => void heard.push(what);
  const camera = new Camera(
    () => ({ width: 36, depth: 36 }),
    () => false,
  );
  const drag = { move: hear('move'), drop: hear('drop'), cancel: hear('cancel') };
  const hands = { point: hear('point'), tap: hear('tap'), grab: () => (piece ? drag : null) };
  return { heard, camera, gestures: new Gestures(camera, () => hands) };
}

const finger = (id: number, x: number): Contact => ({ id, pixel: [x, 300], device: 'touch', shift: false });

test('a shaky finger still taps', () => {
  const { gestures, heard } = table({ piece: true });
  gestures.press(finger(1, 300));
  gestures.move(finger(1, 305));
  gestures.release(finger(1, 305));
  expect(heard).toEqual(['tap']);
});

test('a drag from a piece carries it, and is no tap', () => {
  const { gestures, heard } = table({ piece: true });
  gestures.press(finger(1, 300));
  gestures.move(finger(1, 340));
  gestures.release(finger(1, 340));
  expect(heard).toEqual(['move', 'drop']);
});

test('a drag from bare cloth pans', () => {
  const { gestures, heard, camera } = table({ piece: false });
  camera.zoomBy(3);
  gestures.press(finger(1, 300));
  gestures.move(finger(1, 340));
  gestures.release(finger(1, 340));
  expect(camera.toScreen([18, 18])[0]).toBeCloseTo(340);
  expect(heard).toEqual([]);
});

test('a second finger puts the piece back and pinches', () => {
  const { gestures, heard, camera } = table({ piece: true });
  gestures.press(finger(1, 200));
  gestures.move(finger(1, 250));
  gestures.press(finger(2, 350));
  gestures.move(finger(2, 450));
  gestures.release(finger(2, 450));
  gestures.release(finger(1, 250));
  expect(camera.zoom).toBeCloseTo(2);
  expect(heard).toEqual(['move', 'cancel']);
});
