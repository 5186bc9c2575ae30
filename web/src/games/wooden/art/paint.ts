/** A painting is brush strokes in millimetres, with `y` down and the origin under the figure's feet. */
interface Stroke {
  d: string;
  colour: string;
  /** A line of this width. Without one, the shape is filled. */
  width?: number;
  /** Filled, with no outline. */
  soft?: boolean;
  shift?: readonly [number, number];
}
export type Painting = readonly Stroke[];

export const INK = '#2a1a12';
export const OUTLINE = 0.45;
export const PLYWOOD = '#e6c48e';
/** The bare wood that the saw leaves round the paint. */
export const MARGIN = 1.1;
export const MM = 1 / 25.4;

export const GOLD = '#f2c14a';
export const WHITE = '#fbf4e2';
export const BLACK = '#2c2830';
export const STEEL = '#cdd5dc';
export const TIMBER = '#8a5427';

/** The first side wears blue, and the second red. */
export const LIVERIES = [
  { coat: '#2b62c0', dark: '#1c4188', facings: '#d8402c', trousers: WHITE },
  { coat: '#d5352a', dark: '#96211a', facings: '#f5d560', trousers: '#3a3f52' },
] as const;

export const fill = (colour: string, d: string): Stroke => ({ colour, d });
export const dab = (colour: string, d: string): Stroke => ({ colour, d, soft: true });
export const line = (colour: string, width: number, d: string): Stroke => ({ colour, width, d });

export const oval = (x: number, y: number, wide: number, tall = wide): string =>
  `M${x - wide} ${y}a${wide} ${tall} 0 1 0 ${2 * wide} 0a${wide} ${tall} 0 1 0 ${-2 * wide} 0z`;

/** A shape drawn once for the left (-1) and once for the right (1). */
export const pair = (shape: (side: number) => string): string => shape(-1) + shape(1);

export const moved = (painting: Painting, x: number, y: number): Stroke[] =>
  painting.map(({ shift = [0, 0], ...stroke }) => ({ ...stroke, shift: [shift[0] + x, shift[1] + y] }));

/** Paints on a canvas that has been scaled to millimetres. With a margin, bare wood goes under it first. */
export function paint(canvas: CanvasRenderingContext2D, painting: Painting, margin = 0): void {
  const brush = ({ d, shift = [0, 0] }: Stroke, inside: string | null, edge: string, width: number) => {
    const path = new Path2D(d);
    canvas.translate(...shift);
    [canvas.fillStyle, canvas.strokeStyle, canvas.lineWidth] = [inside ?? edge, edge, width || 1];
    if (inside) canvas.fill(path);
    if (width) canvas.stroke(path);
    canvas.translate(-shift[0], -shift[1]);
  };
  canvas.lineJoin = canvas.lineCap = 'round';
  for (const stroke of margin ? painting : [])
    brush(stroke, stroke.width ? null : PLYWOOD, PLYWOOD, (stroke.width ?? 0) + 2 * margin);
  for (const stroke of painting) {
    if (stroke.width) brush(stroke, null, stroke.colour, stroke.width);
    else brush(stroke, stroke.colour, INK, stroke.soft ? 0 : OUTLINE);
  }
}

export function easel(width: number, height: number, options?: CanvasRenderingContext2DSettings) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', options);
  if (!canvas) throw new Error('This browser cannot paint on a canvas.');
  return canvas;
}
