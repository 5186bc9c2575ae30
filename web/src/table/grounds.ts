import { seeded } from './scatter';

type Rgb = readonly [number, number, number];

interface GroundLook {
  /** From the lushest patches to the barest. */
  shades: readonly [Rgb, Rgb, Rgb, Rgb];
  blade: string;
  pale: string;
}

// prettier-ignore
export const GROUNDS = {
  savanna: { shades: [[112, 130, 62], [146, 151, 76], [178, 165, 96], [198, 172, 116]], blade: '#55652a', pale: '#e6dba0' },
  meadow: { shades: [[74, 112, 56], [96, 134, 62], [118, 148, 72], [146, 156, 88]], blade: '#3a5c28', pale: '#c4d88c' },
  jungle: { shades: [[52, 96, 58], [76, 120, 62], [104, 132, 66], [128, 116, 72]], blade: '#24492a', pale: '#a8cc7c' },
  ash: { shades: [[104, 110, 84], [130, 126, 104], [152, 140, 120], [170, 150, 124]], blade: '#4a4a38', pale: '#d0c8a8' },
  sea: { shades: [[40, 92, 132], [52, 110, 150], [66, 128, 164], [92, 150, 180]], blade: '#0000', pale: '#0000' },
} satisfies Record<string, GroundLook>;

export type GroundName = keyof typeof GROUNDS;

/** Smooth noise from 0 to 1 with about one bump to the unit. */
function noise(seed: string): (x: number, y: number) => number {
  const lattice = Float32Array.from({ length: 64 * 64 }, seeded(seed));
  const corner = (x: number, y: number) => lattice[(x & 63) + 64 * (y & 63)] ?? 0;
  const ease = (a: number, b: number, t: number) => a + (b - a) * t * t * (3 - 2 * t);
  return (x, y) => {
    const [i, j] = [Math.floor(x), Math.floor(y)];
    const near = ease(corner(i, j), corner(i + 1, j), x - i);
    return ease(near, ease(corner(i, j + 1), corner(i + 1, j + 1), x - i), y - j);
  };
}

/** Paints the cloth's dye and flock. What must stay sharp when zoomed is drawn over it in SVG. */
export function paintGround(canvas: HTMLCanvasElement, name: GroundName, inchesWide: number): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const image = context.createImageData(canvas.width, canvas.height);
  const { shades } = GROUNDS[name];
  const [bumps, flock] = [noise(name), seeded(name)];
  const inch = inchesWide / canvas.width;
  for (let pixel = 0; pixel < canvas.width * canvas.height; pixel++) {
    const [x, y] = [(pixel % canvas.width) * inch, Math.floor(pixel / canvas.width) * inch];
    const bare =
      0.5 * bumps((x + y * 0.4) / 8, (y - x * 0.4) / 7) +
      0.28 * bumps((x - y * 0.6) / 3 + 20, (y + x * 0.6) / 3) +
      0.14 * bumps(x + 40, y * 1.3) +
      0.08 * bumps(x * 3, y * 4);
    const level = Math.min(Math.max((bare - 0.22) * 5.4, 0), 2.999);
    const [from = shades[0], to = from] = shades.slice(Math.floor(level));
    const grain = (flock() - 0.5) * 15;
    for (const channel of [0, 1, 2] as const) {
      image.data[pixel * 4 + channel] = from[channel] + (to[channel] - from[channel]) * (level % 1) + grain;
    }
    image.data[pixel * 4 + 3] = 255;
  }
  context.putImageData(image, 0, 0);
}
