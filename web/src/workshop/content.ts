/** A file's content: its TOML as JSON. A change makes a new copy, so that undo can keep the old one. */

import type { FileKind } from '../wire/protocol';
import { capitalised } from '../words/capitals';

export type Content = Record<string, unknown>;
export type Path = readonly (string | number)[];

export const isTable = (value: unknown): value is Content =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const tableOf = (value: unknown): Content => (isTable(value) ? value : {});
export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** A path as the server writes it. */
export const dotted = (path: Path): string => path.join('.');

/** Whether one dotted path is another, or leads through it. */
export const isWithin = (inner: string, outer: string): boolean => `${inner}.`.startsWith(`${outer}.`);

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function kindOf(content: Content): FileKind {
  if ('sides' in content) return 'scenario';
  if ('army' in content) return 'army';
  return 'game_file' in content && !('rules' in content) ? 'game' : 'house_rules';
}

export function valueAt(value: unknown, [key, ...rest]: Path): unknown {
  if (key === undefined) return value;
  const has = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
  return has ? valueAt((value as Content)[key], rest) : undefined;
}

/** A copy with `value` at the path. With `undefined`, the key or the item there is taken out. */
export const withValue = (content: Content, path: Path, value: unknown): Content =>
  tableOf(put(content, path, value));

export const without = (content: Content, keys: readonly string[]): Content =>
  Object.fromEntries(Object.entries(content).filter(([key]) => !keys.includes(key)));

function put(holder: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const old = valueAt(holder, [key]);
  if (value === undefined && old === undefined) return holder;
  const now = put(old, rest, value);
  if (typeof key === 'number') return listOf(holder).toSpliced(key, 1, ...(now === undefined ? [] : [now]));
  const entries = Object.entries({ ...tableOf(holder), [key]: now });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

/** Lays changes over a base as the server does: tables merge key by key, and anything else is replaced. */
export function overlay(base: unknown, changes: unknown): unknown {
  if (!isTable(base) || !isTable(changes)) return changes ?? base;
  const merged = Object.entries(changes).map(([key, change]) => [key, overlay(valueAt(base, [key]), change)]);
  return { ...base, ...Object.fromEntries(merged) };
}

/** The paths at which rules differ from the usual ones. A new row is one difference. */
export function differences(rules: unknown, usual: unknown, path: Path = []): Path[] {
  if (!isTable(rules) || !isTable(usual)) return rules === undefined || same(rules, usual) ? [] : [path];
  return Object.keys(rules).flatMap((key) => differences(rules[key], valueAt(usual, [key]), [...path, key]));
}

const wordsIn = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(wordsIn) : [value];

/** A scenario under the usual rules. It keeps the new rows that it names, such as a troop type of its own. */
export function underUsualRules({ rules, ...scenario }: Content, usual: Content): Content {
  const named = wordsIn(scenario);
  const isNeeded = (path: Path) =>
    path.length === 2 &&
    valueAt(usual, path) === undefined &&
    isTable(valueAt(rules, path)) &&
    named.includes(path[1]);
  const rows = differences(rules, usual).filter(isNeeded);
  return { ...scenario, rules: rows.reduce((kept, row) => withValue(kept, row, valueAt(rules, row)), {}) };
}

/** A name for a copy that none of `taken` has. */
export function copyName(name: string, taken: readonly string[]): string {
  const stem = name.replace(/ \(copy( \d+)?\)$/, '').slice(0, 180);
  let copy = `${stem} (copy)`;
  for (let number = 2; taken.includes(copy); number++) copy = `${stem} (copy ${number})`;
  return copy;
}

/** A key as the start of a sentence: "Men at arms". */
export const inWords = (key: string | number): string => capitalised(String(key).replaceAll('_', ' '));

/** A key for a new row of that name. It never starts with a digit, which JavaScript would sort first. */
export function freshKey(name: string, taken: readonly string[]): string {
  const words = (name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['row']).join('_');
  const stem = /^\d/.test(words) ? `row_${words}` : words;
  let key = stem;
  for (let number = 2; taken.includes(key); number++) key = `${stem}_${number}`;
  return key;
}
