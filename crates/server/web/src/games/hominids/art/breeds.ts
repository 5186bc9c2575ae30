import type { Point } from '../../../table/plane';
import { seeded } from '../../../table/scatter';

/** A figure is about 100 units tall, stands at the origin and faces right. Up is negative. */
export interface Breed {
  /** Coats to choose from: the fur, and the same in shadow. */
  coats: readonly (readonly [string, string])[];
  skin: string;
  shadedSkin: string;
  paint: string;
  shag: number;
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
  ruff?: string;
  ear: number;
  dress: 'pelt' | 'reeds';
}

// prettier-ignore
export const BREEDS = {
  /** Squat, russet and all shoulders, with a crest like a peak. */
  ridge: {
    coats: [['#b4512a', '#82361c'], ['#a04426', '#722d19'], ['#c4652e', '#8f431e']],
    skin: '#f0bf8c', shadedSkin: '#cf9662', paint: '#c41f12', shag: 3.4,
    torso: [[-26, -70], [2, -78], [28, -66], [25, -40], [16, -19], [-16, -19], [-27, -42]],
    chest: [5, -45], neck: [9, -72], shoulders: [[-21, -60], [22, -60]], hip: -24,
    arm: [21, 20, 15], leg: [19, 17, 13],
    skull: [[-5, -34], [10, -20], [20, -8], [20, 12], [2, 21], [-20, 14], [-21, -10]],
    ear: 4.5, dress: 'pelt',
  },
  /** Tall, slate-blue and all shins, with a pale ruff and ears like discs. */
  river: {
    coats: [['#4f6f96', '#354c6b'], ['#456084', '#2e425e'], ['#5d7fa3', '#3e5877']],
    skin: '#e6dccb', shadedSkin: '#b9ad9c', paint: '#1668c9', shag: 2.6,
    torso: [[-17, -76], [2, -81], [19, -74], [15, -52], [14, -31], [-13, -31], [-15, -54]],
    chest: [3, -55], neck: [5, -86], shoulders: [[-15, -69], [15, -69]], hip: -35,
    arm: [13, 12, 10], leg: [14, 12, 9],
    skull: [[-11, -22], [12, -22], [20, -6], [16, 14], [1, 19], [-16, 13], [-20, -6]],
    ruff: '#eef1ee', ear: 8.5, dress: 'reeds',
  },
} satisfies Record<string, Breed>;

export const TRINKETS = ['bone', 'fangs', 'feather', 'beard', 'stripes', 'flower', 'topknot'] as const;
export type Trinket = (typeof TRINKETS)[number];

/** What makes one hominid itself. */
export interface Looks {
  seed: string;
  breed: Breed;
  coat: string;
  shade: string;
  trinket: Trinket;
  girth: number;
  height: number;
  snaggletooth: boolean;
}

/** The looks of a tribe's `index`th hominid. No two of its first seven wear the same thing. */
export function looksOf(side: number, index: number): Looks {
  const seed = `${side}/${index}`;
  const random = seeded(seed);
  const breed: Breed = side === 0 ? BREEDS.ridge : BREEDS.river;
  const [coat, shade] = breed.coats[index % breed.coats.length] ?? ['#777', '#555'];
  return {
    seed,
    breed,
    coat,
    shade,
    trinket: TRINKETS[(index * (side + 1) + side * 2) % TRINKETS.length] ?? 'bone',
    girth: 0.93 + random() * 0.15,
    height: 0.95 + random() * 0.1,
    snaggletooth: random() < 0.45,
  };
}
