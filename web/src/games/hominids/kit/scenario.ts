import type { Point } from '../../../table/plane';
import type { AnyScenario } from '../../../workshop/kit';
import { entryAt } from '../../../workshop/scenario/things';
import type { Entry } from '../wire';

interface Row {
  name: string;
  drawing: string;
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
export interface Scenario extends AnyScenario {
  objective?: { kind?: string; at?: Point };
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

/** Each hominid and creature, with what its rows say of its looks. */
export function drawnIn({ sides, creatures = [], rules }: Scenario, entries: readonly Entry[]) {
  const hominids = sides.flatMap(({ faction = '', pieces }, side) =>
    pieces.map((piece, index) => {
      const [tribe, role] = [rules.factions?.[faction], rules.roles?.[piece.role ?? '']];
      return {
        ...piece,
        path: ['sides', side, 'pieces', index],
        label: piece.name || role?.name || `Hominid ${index + 1}`,
        side,
        index,
        known: [piece.name, piece.role, faction, 'hominid'],
        drawing: tribe?.drawing ?? 'hominid',
        regalia: role?.drawing ?? null,
      };
    }),
  );
  const beasts = creatures.map((beast, index) => {
    const { name = beast.kind, drawing = 'mutant' } = rules.creatures?.[beast.kind] ?? {};
    return {
      ...beast,
      path: ['creatures', index],
      label: name,
      known: [beast.name, beast.kind],
      side: null,
      index,
      drawing,
      regalia: null,
    };
  });
  // Until the server has answered about a new entry, it is drawn at the usual size.
  return [...hominids, ...beasts].map((piece) => ({
    ...piece,
    base: Number(entryAt(entries, piece.path)?.base ?? rules.base),
  }));
}

/** How tall a figure is drawn, in inches. */
export const heightOn = (base: number): number => 2.6 * base ** 0.55;

export const objectivePlace = ({ objective, table }: Scenario): Point =>
  objective?.at ?? [table.width / 2, table.depth / 2];
