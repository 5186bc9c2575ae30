import type { Point } from '../../../table/plane';
import { seeded } from '../../../table/scatter';

/** A body's shape. A figure is about 100 units tall, stands at the origin and faces right. Up is negative. */
interface Build {
  torso: readonly Point[];
  /** The middle of the chest, and of the face. */
  chest: Point;
  neck: Point;
  shoulders: readonly [near: Point, far: Point];
  hip: number;
  /** Thickness at the root, joint and end. */
  arm: readonly [number, number, number];
  leg: readonly [number, number, number];
  /** Round the middle of the face. */
  skull: readonly Point[];
  ear: number;
  ruff: boolean;
  dress: 'pelt' | 'reeds' | 'rags';
  paint: string;
}

/** What covers a body. */
interface Hide {
  /** Coats to choose from: the fur, and the same in shadow. */
  coats: readonly (readonly [string, string])[];
  skin: string;
  shadedSkin: string;
  shag: number;
  mark?: 'horns' | 'stripe' | 'third eye';
  /** Times the usual height and size of foot. */
  stature?: number;
  feet?: number;
}

type Breed = Build & Hide;

/** A tribe's shape is its own whatever its faction, so that the sides never differ by colour alone. */
// prettier-ignore
const BUILDS = {
  /** Squat and all shoulders, with a crest like a peak. */
  squat: {
    torso: [[-26, -70], [2, -78], [28, -66], [25, -40], [16, -19], [-16, -19], [-27, -42]],
    chest: [5, -45], neck: [9, -72], shoulders: [[-21, -60], [22, -60]], hip: -24,
    arm: [21, 20, 15], leg: [19, 17, 13],
    skull: [[-5, -34], [10, -20], [20, -8], [20, 12], [2, 21], [-20, 14], [-21, -10]],
    ear: 4.5, ruff: false, dress: 'pelt', paint: '#c41f12',
  },
  /** Tall and all shins, with a pale ruff and ears like discs. */
  lanky: {
    torso: [[-17, -76], [2, -81], [19, -74], [15, -52], [14, -31], [-13, -31], [-15, -54]],
    chest: [3, -55], neck: [5, -86], shoulders: [[-15, -69], [15, -69]], hip: -35,
    arm: [13, 12, 10], leg: [14, 12, 9],
    skull: [[-11, -22], [12, -22], [20, -6], [16, 14], [1, 19], [-16, 13], [-20, -6]],
    ear: 8.5, ruff: true, dress: 'reeds', paint: '#1668c9',
  },
} satisfies Record<string, Build>;

// prettier-ignore
const HIDES = {
  russet: { coats: [['#b4512a', '#82361c'], ['#a04426', '#722d19'], ['#c4652e', '#8f431e']], skin: '#f0bf8c', shadedSkin: '#cf9662', shag: 3.4 },
  slate: { coats: [['#4f6f96', '#354c6b'], ['#456084', '#2e425e'], ['#5d7fa3', '#3e5877']], skin: '#e6dccb', shadedSkin: '#b9ad9c', shag: 2.6 },
  yeti: { coats: [['#f4f6f6', '#bccad4'], ['#e6ebea', '#b0bec8']], skin: '#9cc3dc', shadedSkin: '#7aa3c0', shag: 5.5, mark: 'horns' },
  sasquatch: { coats: [['#6e4a2c', '#4c311c'], ['#7d5836', '#573b22']], skin: '#c9a078', shadedSkin: '#a57d58', shag: 4.6, stature: 1.12, feet: 1.6 },
  skunk_ape: { coats: [['#3d3a40', '#28262b'], ['#48433f', '#2d2a28']], skin: '#c5c9a0', shadedSkin: '#9da178', shag: 4, mark: 'stripe' },
  mutant: { coats: [['#8a56a8', '#5f3878'], ['#7c4f9c', '#553370']], skin: '#b9e86a', shadedSkin: '#8fc045', shag: 1.5, mark: 'third eye' },
} satisfies Record<string, Hide>;

const TRINKETS = ['bone', 'fangs', 'feather', 'beard', 'stripes', 'flower', 'topknot'] as const;
const REGALIA = ['chieftain', 'shaman', 'totem'] as const;

/** What makes one hominid itself. */
export interface Looks {
  seed: string;
  breed: Breed;
  coat: string;
  shade: string;
  trinket: (typeof TRINKETS)[number] | null;
  regalia: (typeof REGALIA)[number] | null;
  girth: number;
  height: number;
  snaggletooth: boolean;
}

/** The looks of a tribe's `index`th hominid. No two of its first seven wear the same thing. */
export function looksOf(
  side: number | null,
  index: number,
  drawing = 'hominid',
  role: string | null = null,
): Looks {
  const seed = `${side}/${index}`;
  const random = seeded(seed);
  const hides: Partial<Record<string, Hide>> = HIDES;
  const build: Build =
    side === null
      ? { ...BUILDS.squat, dress: 'rags', arm: [24, 14, 20] }
      : side
        ? BUILDS.lanky
        : BUILDS.squat;
  const breed: Breed = { ...build, ...(hides[drawing] ?? (side === 0 ? HIDES.russet : HIDES.slate)) };
  const [coat, shade] = breed.coats[index % breed.coats.length] ?? ['#777', '#555'];
  const regalia = REGALIA.find((name) => name === role || name === drawing) ?? null;
  const trinket = side === null ? null : TRINKETS[(index * (side + 1) + side * 2) % TRINKETS.length];
  return {
    seed,
    breed,
    coat,
    shade,
    trinket: regalia ? 'fangs' : (trinket ?? null),
    regalia,
    girth: 0.93 + random() * 0.15,
    height: (0.95 + random() * 0.1) * (breed.stature ?? 1),
    snaggletooth: random() < 0.45,
  };
}
