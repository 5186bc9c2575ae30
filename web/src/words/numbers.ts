export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

export const signed = (number: number): string => (number < 0 ? `−${-number}` : `+${number}`);
