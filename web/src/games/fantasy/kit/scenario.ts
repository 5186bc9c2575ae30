import type { AnyScenario } from '../../../workshop/kit';
import type { Army, Drawing, Objective } from '../wire';

/** As much of a scenario file as is drawn. */
export interface Scenario extends AnyScenario {
  objectives?: Objective[];
  sides: Army[];
  rules: {
    base_width: number;
    base_depth: number;
    troops: Record<string, { name: string; drawing: Drawing; base?: number }>;
  };
}

function baseOf({ base_width: width, base_depth: depth, troops }: Scenario['rules'], troop: string) {
  const times = troops[troop]?.base ?? 1;
  return { width: width * times, depth: depth * times };
}

/** Each entry of both armies, with its troop type's looks. */
export const unitsIn = ({ sides, rules }: Scenario) =>
  sides.flatMap(({ pieces }, side) =>
    (pieces ?? []).map((piece, index) => ({
      ...piece,
      side: side ? (1 as const) : (0 as const),
      index,
      base: baseOf(rules, piece.troop),
      facing: piece.facing ?? side * 180,
      known: [piece.name, piece.troop],
      troopName: rules.troops[piece.troop]?.name || piece.troop,
      drawing: rules.troops[piece.troop]?.drawing ?? 'levies',
    })),
  );
