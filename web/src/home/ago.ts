const SPANS = [
  ['year', 365 * 86400],
  ['month', 30 * 86400],
  ['day', 86400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** How long ago a time was, in words. It is in seconds since 1970. */
export function ago(time: number): string {
  const seconds = Date.now() / 1000 - time;
  const span = SPANS.find(([, length]) => seconds >= length);
  if (!span) return 'just now';
  return new Intl.RelativeTimeFormat('en').format(-Math.floor(seconds / span[1]), span[0]);
}
