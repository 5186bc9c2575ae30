import type { Point } from '../../../table/plane';
import type { Size } from '../../../workshop/kit';
import type { Terrain } from '../wire';

interface Row {
  name: string;
  drawing: string;
  base?: number;
}

interface Hominid {
  name?: string;
  count?: number;
  role?: string;
  at?: Point;
  rage?: number;
  wounds?: number;
  crippled?: boolean;
  fallen?: boolean;
  hidden?: boolean;
}

/** As much of a scenario file as is drawn. */
export interface Scenario extends Size {
  objective?: { kind?: string; at?: Point };
  terrain?: Terrain[];
  creatures?: (Hominid & { kind: string })[];
  sides: { faction?: string; zone?: Point[]; pieces: Hominid[] }[];
  rules: {
    base: number;
    pool?: number;
    carcass?: number;
    roles?: Record<string, Row>;
    factions?: Record<string, Row>;
    creatures?: Record<string, Row>;
  };
}

/** A hominid or a creature, with what its rows say of its looks. */
export interface Drawn extends Hominid {
  path: (string | number)[];
  label: string;
  side: number | null;
  index: number;
  drawing: string;
  regalia: string | null;
  base: number;
}

export function drawnIn({ sides, creatures = [], rules }: Scenario): Drawn[] {
  const hominids = sides.flatMap(({ faction = '', pieces }, side) =>
    pieces.map((piece, index) => {
      const [tribe, role] = [rules.factions?.[faction], rules.roles?.[piece.role ?? '']];
      return {
        ...piece,
        path: ['sides', side, 'pieces', index],
        label: piece.name || role?.name || `Hominid ${index + 1}`,
        side,
        index,
        drawing: tribe?.drawing ?? 'hominid',
        regalia: role?.drawing ?? null,
        base: role?.base ?? tribe?.base ?? rules.base,
      };
    }),
  );
  const beasts = creatures.map((beast, index) => {
    const { name = beast.kind, drawing = 'mutant', base = rules.base } = rules.creatures?.[beast.kind] ?? {};
    return {
      ...beast,
      path: ['creatures', index],
      label: name,
      side: null,
      index,
      drawing,
      regalia: null,
      base,
    };
  });
  return [...hominids, ...beasts];
}

/** How tall a figure is drawn, in inches. */
export const heightOn = (base: number): number => 2.6 * base ** 0.55;

export const objectivePlace = ({ objective, table }: Scenario): Point =>
  objective?.at ?? [table.width / 2, table.depth / 2];
