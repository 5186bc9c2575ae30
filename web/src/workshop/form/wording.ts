import { exactLength, type Measure } from '../../app/numbers';
import { length, settings } from '../../app/settings.svelte';
import { inWords } from '../content';
import { describe, present, shapeOf, type Schema } from '../schema';

const isInches = (schema: Schema): boolean => present(schema)['x-unit'] === 'inches';

export function measureOf(schema: Schema, key: string | number): Measure {
  if (isInches(schema)) return settings.scale;
  // The size of a real thing, such as a ball, is the same at any scale.
  if (present(schema)['x-unit'] === 'mm') return { unit: 'mm', perInch: 1 };
  return key === 'facing' || /\bdegrees\b/i.test(describe(schema)) ? 'degrees' : undefined;
}

/** A value as a reader would write it. */
export function shown(value: unknown, schema: Schema): string {
  if (value === undefined || value === null || value === '') return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return (isInches(schema) ? length(value) : String(value)).replace('-', '−');
  if (Array.isArray(value)) return value.map((item) => shown(item, present(schema).items ?? {})).join(', ');
  return shapeOf(schema) === 'choice' ? inWords(String(value)) : String(value);
}

/** Its range in words, unless that is only the range of the type that holds it. */
export function rangeOf(schema: Schema): string {
  const { minimum, maximum } = present(schema);
  const isOpen = minimum === undefined || maximum === undefined || [255, 65535].includes(maximum);
  const end = (end: number) => (isInches(schema) ? exactLength(end, settings.scale) : shown(end, schema));
  return isOpen || shapeOf(schema) !== 'number' ? '' : `${end(minimum)} to ${end(maximum)}`;
}

const LABELS: Record<string, string> = {
  at: 'Place',
  text: 'Description',
  start: 'Start part-way through',
  zone: 'Deployment zone',
  outline: 'Corners',
};

export const labelOf = (key: string | number): string =>
  typeof key === 'number'
    ? `No. ${key + 1}`
    : Object.hasOwn(LABELS, key)
      ? String(LABELS[key])
      : inWords(key);

/** Its description, without the backticks that suit a text file. */
export const helpOf = (schema: Schema): string => describe(schema).replace(/`([^`]*)`/g, '“$1”');
