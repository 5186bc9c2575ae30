/** Numbers as people type them. `perUnit` is what one of the file's units is on the screen. */

export const showNumber = (value: unknown, perUnit: number): string =>
  typeof value === 'number' ? String(+(value * perUnit).toFixed(3)) : String(value ?? '');

/** What is not a number stays as text, so that the server says why and nothing typed is lost. */
export function readNumber(typed: string, perUnit: number): number | string | undefined {
  const plain = typed
    .trim()
    .replace(/[−–]/, '-')
    .replace(/,(?!\d{3}$)/, '.')
    .replace(/\s*(["″°]|in|cm|mm)$/, '');
  if (!typed.trim()) return undefined;
  return /^[-+]?(\d{1,15}\.?\d*|\.\d+)$/.test(plain) ? +(Number(plain) / perUnit).toFixed(4) : typed;
}
