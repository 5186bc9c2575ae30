import { length } from '../app/settings.svelte';
import type { Text } from '../wire/protocol';

/** A sentence with no pictures or colours, for a label or a title. */
export function plain(text: Text): string {
  const words = text.map((span) => {
    if (typeof span === 'string') return span;
    if ('inches' in span) return length(span.inches);
    return 'die' in span ? span.die : span.name;
  });
  return words.join('');
}
