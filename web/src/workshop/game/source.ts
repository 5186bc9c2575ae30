/** A game's file is its text, and then a line for each picture. An editor shows only the text. */

const PICTURE = /^\[([^\]\n]+)\]:[ \t]*(data:\S+)[ \t]*$/gm;

export const picturesIn = (source: string): Record<string, string> =>
  Object.fromEntries([...source.matchAll(PICTURE)].map(([, key, address]) => [key, address]));

export const textIn = (source: string): string => {
  const text = source.replace(PICTURE, '');
  return text === source ? source : `${text.trimEnd()}\n`;
};

export function sourceOf(text: string, pictures: Record<string, string | undefined>): string {
  const lines = Object.entries(pictures).flatMap(([key, address]) =>
    address ? `\n[${key}]: ${address}\n` : [],
  );
  return lines.length ? `${text.trimEnd()}\n${lines.join('')}` : text;
}

/** As a text that may not be sound yet declares them. */
export const kindsIn = (text: string): string[] =>
  [...text.matchAll(/^kind +([\p{L}\p{N}_]+)/gimu)].map(([, kind = '']) => kind.toLowerCase());
