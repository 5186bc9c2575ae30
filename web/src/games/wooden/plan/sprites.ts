import { paintingOf, type Casting } from '../art/castings';
import { easel, MARGIN, paint } from '../art/paint';

/** The side of a sprite in millimetres. Its feet are at the middle of the bottom. */
export const SPRITE = 100;
const PIXELS = 256;

const sprites = new Map<string, string>();

/** A figure as one picture, since a thousand figures of forty strokes each would be slow to pan. */
export function spriteOf(casting: Casting): string {
  let sprite = sprites.get(casting.key);
  if (!sprite) {
    const canvas = easel(PIXELS, PIXELS);
    canvas.setTransform(PIXELS / SPRITE, 0, 0, PIXELS / SPRITE, PIXELS / 2, PIXELS);
    paint(canvas, paintingOf(casting), MARGIN / 2);
    sprites.set(casting.key, (sprite = canvas.canvas.toDataURL()));
  }
  return sprite;
}
