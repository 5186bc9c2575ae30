import { server } from '../../server/routes';
import type { KeyInForce, Section } from '../../wire/protocol';
import { textOf, valueAt, type Content } from '../../workshop/content';
import { files } from '../../workshop/shelf';

/** Where a file's rulebook differs from the usual one. */
export interface Changes {
  /** The sections of its special rules. */
  added: Section[];
  /** Each row that it adds to a table, such as a troop type, by its dotted path. */
  rows: Map<string, KeyInForce[]>;
  values: KeyInForce[];
}

export async function changesIn({ game, rules }: Content): Promise<Changes> {
  const [own, usual, form] = await Promise.all([
    files.rulebook({ game, rules }),
    server.rulebook(textOf(game)),
    files.form({ game }),
  ]);
  const changes: Changes = { added: [], rows: new Map(), values: [] };
  for (const section of own.sections) {
    if (!usual.sections.some(({ id }) => id === section.id)) changes.added.push(section);
    else
      for (const cell of section.keys.filter(({ original }) => original)) {
        const path = cell.key.split('.').slice(0, -1);
        const row = path.join('.');
        if (valueAt(form.usual, path)) changes.values.push(cell);
        else changes.rows.set(row, [...(changes.rows.get(row) ?? []), cell]);
      }
  }
  return changes;
}
