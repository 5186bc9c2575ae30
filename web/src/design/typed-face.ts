/** What the digits typed so far mean for a die: a face, the start of one, or nothing. */
export type Typed = { face: number } | { begun: string } | null;

/** A face is taken as soon as no further digit could change it. On a D10, as on the real die, 0 is 10. */
export function typeDigit(begun: string, digit: string, faces: number): Typed {
  const number = Number(begun + digit);
  if (faces === 10) return { face: number || 10 };
  if (number < 1 || number > faces) return null;
  return number * 10 > faces ? { face: number } : { begun: `${number}` };
}
