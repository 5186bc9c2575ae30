import type { Section } from '../../wire/protocol';
import { inWords, textOf, valueAt, type Content } from '../content';
import { describe, keysOf, schemaAt, shapeOf, type Schema } from '../schema';

/** One numbered rule, and its keys. */
interface Chapter {
  rule: string;
  title: string;
  keys: string[];
  /** Its tables, each with the keys of the rows to show. */
  tables: { key: string; rows: string[] }[];
}

interface Filter {
  search: string;
  /** The dotted paths that differ from the original, to show only those. */
  only: readonly string[] | null;
}

/** The keys of the rules that pass a filter, grouped by rule in the rulebook's order. */
export function chaptersOf(
  schema: Schema,
  rules: Content,
  sections: readonly Pick<Section, 'id' | 'title'>[],
  { search, only }: Filter,
): Chapter[] {
  const words = search
    .toLowerCase()
    .split(/[\s_]+/)
    .filter(Boolean);
  const ruleOf = (key: string) => schemaAt(schema, [key])['x-rule'] ?? '';
  const about = (holder: Schema, key: string) => `${inWords(key)} ${describe(schemaAt(holder, [key]))}`;
  const passes = (path: string, text: string) =>
    (!only || only.some((changed) => `${changed}.`.startsWith(`rules.${path}.`))) &&
    words.every((word) => text.toLowerCase().includes(word));

  // Special rules have a page of their own.
  const all = keysOf(schema).filter((key) => key !== 'special');
  const order = [...new Set([...sections.map(({ id }) => id), ...all.map(ruleOf)])];
  const chapters = order.map((rule): Chapter => {
    const title = sections.find(({ id }) => id === rule)?.title ?? '';
    const own = all.filter((key) => ruleOf(key) === rule);
    const hasRows = (key: string) => shapeOf(schemaAt(schema, [key])) === 'rows';
    const text = (key: string) => `${rule} ${title} ${about(schema, key)}`;
    const tables = own.filter(hasRows).map((key) => {
      const columns = keysOf(schemaAt(schema, [key, '']))
        .map(inWords)
        .join(' ');
      const rowText = (row: string) =>
        ['name', 'text'].map((cell) => textOf(valueAt(rules, [key, row, cell])));
      const rows = Object.keys(rules[key] ?? {});
      return {
        key,
        rows: rows.filter((row) =>
          passes(`${key}.${row}`, `${text(key)} ${columns} ${inWords(row)} ${rowText(row)}`),
        ),
      };
    });
    const keys = own.filter((key) => !hasRows(key) && passes(key, text(key)));
    return { rule, title, keys, tables: tables.filter(({ rows }) => rows.length) };
  });
  return chapters.filter(({ keys, tables }) => keys.length + tables.length);
}
