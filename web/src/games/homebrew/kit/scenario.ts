import type { Point } from '../../../table/plane';
import type { AnyScenario } from '../../../workshop/kit';
import { entryAt } from '../../../workshop/scenario/things';
import type { Drawing, Entry, Look } from '../wire';

interface Piece {
  kind?: string;
  name?: string;
  count?: number;
  at?: Point;
  facing?: number;
}

/** As much of a scenario file as is drawn. */
export interface Scenario extends AnyScenario {
  objectives?: { name?: string; at: Point }[];
  sides: { zone?: Point[]; pieces?: Piece[] }[];
  rules: {
    kinds: Record<string, { name?: string; drawing?: Drawing }>;
    grounds: Record<string, { name?: string; look?: Look }>;
  };
}

/** Each piece, with what its kind says of its looks. */
export const drawnIn = ({ sides, rules }: Scenario, entries: readonly Entry[]) =>
  sides.flatMap(({ pieces = [] }, side) =>
    pieces.map((piece, id) => {
      const [path, kind] = [
        ['sides', side, 'pieces', id],
        piece.kind ? rules.kinds[piece.kind] : Object.values(rules.kinds)[0],
      ];
      return {
        ...piece,
        path,
        id,
        side,
        label: piece.name || kind?.name || 'Piece',
        known: [piece.name, piece.kind ?? Object.keys(rules.kinds)[0]],
        drawing: kind?.drawing ?? 'soldier',
        facing: piece.facing ?? side * 180,
        // Until the server has answered about a new entry, it is drawn at the usual size.
        base: entryAt(entries, path)?.base ?? 1,
      };
    }),
  );
