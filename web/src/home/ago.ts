const SPANS = [
  ['year', 365 * 86400],
  ['month', 30 * 86400],
  ['day', 86400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** So many seconds ago, in words. */
export function ago(seconds: number): string {
  const span = SPANS.find(([, length]) => seconds >= length);
  if (!span) return 'just now';
  return new Intl.RelativeTimeFormat('en').format(-Math.floor(seconds / span[1]), span[0]);
}
