/** Reading the part of JSON Schema that the games' files use. */

import { clamp } from '../table/plane';
import { inWords, isTable, listOf, valueAt, type Content, type Path } from './content';

export interface Schema {
  type?: string | string[];
  description?: string;
  default?: unknown;
  format?: string;
  enum?: (string | null)[];
  const?: string;
  oneOf?: Schema[];
  anyOf?: Schema[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  required?: string[];
  'x-rule'?: string;
  'x-unit'?: string;
  /** The table whose rows it names, such as "rules.troops". */
  'x-keys'?: string;
  /** Whether it is the text of a special rule, which has an editor of its own. */
  'x-source'?: boolean;
  /** Whether only the program writes it, and whether it holds pictures, which have a form of their own. */
  'x-hidden'?: boolean;
  'x-pictures'?: boolean;
  /** Whether a new row is flawed until it has this cell. */
  'x-needed'?: boolean;
}

export interface Option {
  value: string | number;
  label: string;
  text: string;
}

const allows = (schema: Schema, type: string): boolean => [schema.type].flat().includes(type);

/** Whether it can be left with no value at all. */
export const isOptional = (schema: Schema): boolean =>
  allows(schema, 'null') || !!schema.anyOf?.some((branch) => allows(branch, 'null'));

/** The schema of an optional value without its "or null". */
export const present = ({ anyOf, ...schema }: Schema): Schema => ({ ...anyOf?.[0], ...schema });

export function schemaAt(schema: Schema, [key, ...rest]: Path): Schema {
  if (key === undefined) return schema;
  const { properties, items, additionalProperties } = present(schema);
  const own = valueAt(properties, [key]) as Schema | undefined;
  return schemaAt(own ?? items ?? (additionalProperties || {}), rest);
}

/** Those that a form shows. */
export const keysOf = (schema: Schema): string[] =>
  Object.entries(present(schema).properties ?? {})
    .filter(([, within]) => !within['x-hidden'] && !within['x-pictures'])
    .map(([key]) => key);

export const describe = (schema: Schema): string => (present(schema).description ?? '').replace(/\s+/g, ' ');

/** The words that it lets one choose among. */
export function wordsOf(schema: Schema, text = ''): Option[] {
  const { oneOf = [], enum: listed = [], const: only } = present(schema);
  const words = [...listed, only].filter((word) => typeof word === 'string');
  return [
    ...words.map((value) => ({ value, label: inWords(value), text })),
    ...oneOf.flatMap((branch) => wordsOf(branch, branch.const ? describe(branch) : '')),
  ];
}

export type Shape = 'switch' | 'number' | 'side' | 'choice' | 'text' | 'numbers' | 'list' | 'group' | 'rows';

/** What kind of control it needs. */
export function shapeOf(whole: Schema): Shape {
  const schema = present(whole);
  if (schema['x-keys'] || wordsOf(schema).length) return 'choice';
  if (allows(schema, 'boolean')) return 'switch';
  if (allows(schema, 'integer')) return !schema.format && schema.maximum === 1 ? 'side' : 'number';
  if (allows(schema, 'number')) return 'number';
  if (allows(schema, 'object')) return schema.additionalProperties ? 'rows' : 'group';
  if (!schema.items) return 'text';
  const isFixed = schema.minItems !== undefined && schema.minItems === schema.maxItems;
  return isFixed && shapeOf(schema.items) === 'number' ? 'numbers' : 'list';
}

export const isWhole = (schema: Schema): boolean => allows(present(schema), 'integer');

/** What a key that is left out stands for, as far as the schema tells. */
export function unsaid(schema: Schema): unknown {
  const stated = present(schema).default ?? undefined;
  if (stated !== undefined || isOptional(schema)) return stated;
  const plain: Partial<Record<Shape, unknown>> = { switch: false, number: 0, text: '', list: [] };
  return plain[shapeOf(schema)];
}

/** The least that a new value of this schema can be. `rowsOf` gives the keys of a table that it names. */
export function blank(whole: Schema, rowsOf: (table: string) => string[]): unknown {
  const schema = present(whole);
  switch (shapeOf(schema)) {
    case 'choice':
      return schema['x-keys'] ? rowsOf(schema['x-keys'])[0] : wordsOf(schema)[0]?.value;
    case 'switch':
      return false;
    case 'number':
    case 'side':
      return clamp(0, schema.minimum ?? 0, schema.maximum ?? Infinity);
    case 'text':
      return '';
    case 'numbers':
    case 'list':
      return Array.from({ length: schema.minItems ?? 0 }, () => blank(schema.items ?? {}, rowsOf));
    default:
      return Object.fromEntries(
        (schema.required ?? []).map((key) => [key, blank(schemaAt(schema, [key]), rowsOf)]),
      );
  }
}

/** Beyond any table, and still quick to draw. */
const FARTHEST = 1000;

/** A value that is safe to draw while it is half typed: defaults filled in, and numbers in range. */
export function drawable(given: unknown, whole: Schema): unknown {
  const schema = present(whole);
  const value = given ?? schema.default ?? undefined;
  if (value === undefined) return undefined;
  if (Array.isArray(value)) return listOf(value).map((item) => drawable(item, schema.items ?? {}));
  if (isTable(value)) {
    const keys = [...new Set([...keysOf(schema), ...Object.keys(value)])];
    const cells = keys.map((key) => [key, drawable(valueAt(value, [key]), schemaAt(schema, [key]))]);
    return Object.fromEntries(cells.filter(([, cell]) => cell !== undefined)) as Content;
  }
  if (shapeOf(schema) !== 'number') return value;
  const number = typeof value === 'number' ? value : Number(schema.default ?? 0);
  return clamp(number, schema.minimum ?? -FARTHEST, schema.maximum ?? FARTHEST);
}
