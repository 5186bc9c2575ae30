import { seeded } from '../../../table/scatter';
import { easel } from './paint';

/** The side of one tile of floorboards, in inches. */
export const TILE = 60;
const BOARDS = 10;

/** Waxed oak boards that run away from the players, as a tile that repeats. */
export function paintBoards(pixels: number): HTMLCanvasElement {
  const canvas = easel(pixels, pixels);
  const [random, wide] = [seeded('boards'), TILE / BOARDS];
  canvas.scale(pixels / TILE, pixels / TILE);
  for (let board = 0; board < BOARDS; board++) {
    const [left, joint] = [board * wide, ((board * 0.37 + random() * 0.12) % 1) * TILE];
    const shade = `hsl(${31 + random() * 4} ${43 + random() * 7}% ${55 + random() * 8}%)`;
    // A board is drawn twice, so that what runs off the tile comes back on at the other end.
    for (const top of [joint - TILE, joint]) {
      const grain = seeded(board);
      canvas.fillStyle = shade;
      canvas.fillRect(left, top, wide, TILE);
      for (let streak = 0; streak < 46; streak++) {
        const [x, sway] = [left + 0.3 + grain() * (wide - 0.6), () => (grain() - 0.5) * 0.9];
        canvas.strokeStyle = grain() < 0.7 ? `rgb(105 58 20 / ${0.03 + grain() * 0.09})` : '#ffe9c018';
        canvas.lineWidth = 0.04 + grain() ** 3 * 0.45;
        canvas.beginPath();
        canvas.moveTo(x, top);
        canvas.bezierCurveTo(
          x + sway(),
          top + TILE / 3,
          x + sway(),
          top + TILE * 0.7,
          x + sway() / 3,
          top + TILE,
        );
        canvas.stroke();
      }
      canvas.fillStyle = '#4a2a1280';
      canvas.fillRect(left, top, wide, 0.1);
      canvas.fillRect(left, top, 0.11, TILE);
      for (const [x, y] of [
        [1.2, 0.8],
        [wide - 1.2, 0.8],
        [1.2, TILE - 0.8],
        [wide - 1.2, TILE - 0.8],
      ] as const) {
        canvas.beginPath();
        canvas.arc(left + x, top + y, 0.1, 0, 7);
        canvas.fill();
      }
    }
  }
  return canvas.canvas;
}
