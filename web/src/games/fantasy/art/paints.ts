export const INK = '#21150d';
export const STEEL = '#cfd6dc';
export const IRON = '#8b959f';
export const WOOD = '#a5743c';
export const LEATHER = '#6b4526';
export const GOLD = '#f2c14e';

/** Each side's colours. The first side's gear is pointed and the second's round, as their emblems are. */
export const LIVERIES = [
  { cloth: '#d2452a', shade: '#93290f', metal: GOLD },
  { cloth: '#3580cf', shade: '#1d4c86', metal: '#fbf6e8' },
] as const;

const COMPLEXIONS = [
  { skin: '#f2c59b', hair: '#c8641f' },
  { skin: '#c98f5f', hair: '#33231a' },
  { skin: '#e8b184', hair: '#e3bd5c' },
  { skin: '#96623f', hair: '#2a2220' },
] as const;

export const complexionOf = (variant: number) => COMPLEXIONS[variant % COMPLEXIONS.length] ?? COMPLEXIONS[0];
