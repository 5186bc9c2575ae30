export type Params = Record<string, string>;

/** The values of a pattern's `:names` in a path, or null if the path is not of that pattern. */
export function match(pattern: string, path: string): Params | null {
  const wanted = pattern.split('/').filter(Boolean);
  const given = path.split('/').filter(Boolean);
  if (wanted.length !== given.length) return null;
  const params: Params = {};
  for (const [i, part] of given.entries()) {
    const want = wanted[i];
    if (want?.startsWith(':')) {
      try {
        params[want.slice(1)] = decodeURIComponent(part);
      } catch {
        return null;
      }
    } else if (want !== part) return null;
  }
  return params;
}
