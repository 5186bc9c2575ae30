import type { Pictures } from '../wire/protocol';
import type { Looks } from './kit';

/** The user's picture of an entry of a file, if there is one. In play, a scene says which is each piece's. */
export function likenessOf(
  pictures: Pictures | undefined,
  { known = [], side }: Pick<Looks, 'known'> & { side: number | null },
): string | undefined {
  const keys = known.flatMap(
    (name) =>
      name
        ?.toLowerCase()
        .match(/[^\s_‐‑–-]+/g)
        ?.join('_') ?? [],
  );
  const key = keys
    .flatMap((key) => (side ? [`${key}_2`, key] : [key]))
    .find((key) => key !== 'table' && Object.hasOwn(pictures ?? {}, key));
  return key && pictures?.[key];
}
