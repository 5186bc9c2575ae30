/** As much of the grammar as colouring, completion and the crib need. Whether a text is sound is the server's word. */

const words = (all: string) => all.split(', ');

/** What a line at the margin begins with. */
export const OPENERS = words(
  'action, when, before, after, instead of, change, number, mark, counter, quiet, die, deck, row, column, set, phase, step, value, each turn, kind, ground, cards, secret',
);

/** What a line under one of those begins with, if not a verb or a name. */
export const STATEMENTS = words(
  'if, else, require, let, say, odds, choose, may choose, for each, while, repeat, stop, as usual, shuffle, play, give the go to, seal, reveal',
);

/** What stands within a line. */
export const JOINERS = words(
  'and, or, not, is, in, if, else, otherwise, then, of, within, where, by, to, from, for, asking, because, times, roll, draw, ask, during, instead of, one of, freely, playing, move, up to, keeping, turning, with',
);

/** What says which pieces are meant. */
export const PIECES = words('own, friendly, enemy, friend, fallen, waiting, hidden, standing, piece');

export const SEARCHES = words('any, count, nearest, random, sum');

export const FENCE = /^\s*(```|~~~)/;

/** Whether the line that follows these is in a block of rules. */
export const isInRules = (above: readonly string[]): boolean =>
  above.filter((line) => FENCE.test(line)).length % 2 === 1;

/** Whether the lines after this one are set in under it. */
export function opensBlock(line: string): boolean {
  const code = line.replace(/(?<!\d)"[^"]*"/g, '""').replace(/(#|\/\/).*/, '');
  if (/\bthen\s+\S/i.test(code)) return false;
  if (/^change\b/i.test(code)) return !/^change\s+\S+\s+(to|by)\b/i.test(code);
  return /^(action|when|before|after|instead|row|each|step|kind|ground)\b|^\s+(if|else|otherwise|for each|while|repeat)\b/i.test(
    code,
  );
}

interface Pattern {
  /** Words in capitals stand for the writer's own, or for one from the reference. */
  code: string;
  text: string;
}

export type Crib = { title: string; patterns: Pattern[] }[];

export const CRIB: Crib = [
  {
    title: 'At the margin',
    patterns: [
      {
        code: 'number reach = 3" from 0" to 12"',
        text: 'A number, a length or dice that the form can change. Write {reach} in the prose to show it.',
      },
      {
        code: 'change QUANTITY by 1 if …',
        text: 'Adds to a quantity. With “to” in place of “by”, it sets a quantity or a permission.',
      },
      {
        code: 'when MOMENT if …\n  …',
        text: 'The lines under it are done when that happens. The “if” may be left out.',
      },
      {
        code: 'action Shove (bully: own piece, victim: enemy within 2") instead of TIME\n  …',
        text: 'Something new that a piece can do, with what its player chooses. With “during” in place of “instead of”, it costs nothing.',
      },
      { code: 'instead of STEP\n  …', text: 'Replaces a step of the game. “before” and “after” add to one.' },
      {
        code: 'mark stunned for this turn',
        text: 'A yes or no on each piece, read and set as victim.stunned. With no “for” it lasts.',
      },
      {
        code: 'counter luck = 3 on side',
        text: 'A count on each piece or side, or on the table. “quiet” before a mark or a counter keeps it from being shown.',
      },
      { code: 'die average = 2, 3, 3, 4, 4, 5', text: 'A die with any faces.' },
      { code: 'deck omens = calm * 5, storm', text: 'A deck of cards, for “draw omens”.' },
      {
        code: 'row NAME of TABLE\n  KEY = VALUE',
        text: 'A new row in a table of the house rules, such as a troop type.',
      },
      {
        code: 'column NAME of TABLE = VALUE\n  ROW = VALUE',
        text: 'A new column, with its usual value and the rows that differ.',
      },
      { code: 'set KEY = VALUE', text: 'Changes one of the game’s house rules.' },
      { code: 'phase NAME after PHASE', text: 'A new phase.' },
    ],
  },
  {
    title: 'Under those, set in by two spaces',
    patterns: [
      {
        code: 'require … else "Why not"',
        text: 'Goes no further unless it is so. An action is refused with those words.',
      },
      {
        code: 'if roll D6 for "the shove" >= 4\n  …\nelse\n  …',
        text: 'Does one thing or the other. Compare with =, <, >, <= and >=, and join with “and”, “or” and “not”.',
      },
      { code: 'let score = roll 2D6', text: 'Gives a value a name.' },
      { code: 'VERB one, other', text: 'Does what a verb or a step of the reference says.' },
      { code: 'victim.stunned = yes', text: 'Sets a value. += adds to it, and -= takes from it.' },
      {
        code: 'for each friend within 3" where …\n  …',
        text: 'Does the same for several pieces: own, friend, enemy, fallen or waiting.',
      },
      {
        code: 'choose target: enemy within 6" asking "Who?"',
        text: 'Asks the player for a piece, a “place”, a “number from 1 to 3” or “one of left or right”. “may choose” can be declined.',
      },
      {
        code: 'if any(enemy within 6")\n  …',
        text: 'Whether there is such a piece. “count” says how many, and “nearest” and “random” give one.',
      },
      { code: 'let total = sum(… for each friend within 3")', text: 'Adds up a value over some pieces.' },
      { code: 'say "{victim} reels."', text: 'Writes a line in the log.' },
      { code: 'odds "Falls over"', text: 'Names this outcome in the odds that an action shows.' },
      {
        code: 'repeat 3 times\n  …',
        text: 'Does it again and again. So does “while …”, and “stop” ends the rule.',
      },
      { code: 'as usual', text: 'In a rule that replaces a step, does the step after all.' },
    ],
  },
];

/** What only a whole game can say, and then the rest. */
export const GAME_CRIB: Crib = [
  {
    title: 'In a whole game',
    patterns: [
      {
        code: 'kind NAME\n  drawing = soldier, pace = 6"',
        text: 'A kind of piece, with any statistics that you like. “width” and “depth” give it an oblong base, and “cost” puts it on sale.',
      },
      {
        code: 'ground NAME\n  look = woods, slows = 2',
        text: 'A kind of ground. It may also have “blocks_movement”, “blocks_sight” and statistics of your own.',
      },
      {
        code: 'each turn\n  for each go\n    play PHASE',
        text: 'What happens in a turn. Add “for” a side or a piece, and “with 2 actions”. “give the go to them” changes sides.',
      },
      {
        code: 'action Move (man: own piece, spot: move up to man.pace) in PHASE',
        text: 'A move. Add “keeping 1"” to stay clear of the enemy, and “turning 90” to limit a turn.',
      },
      { code: 'let hits = pool(4, D6, 5)', text: 'How many of four dice reach 5.' },
      {
        code: 'cards = ambush * 2, rally',
        text: 'A deck for each side, from which “deal” gives it a secret hand. An action or an “ask” may end with “playing ambush”.',
      },
      {
        code: 'secret plan = hold, advance',
        text: 'A counter that lies face down. “seal man.plan” has its player choose it, and “reveal man.plan” turns it up for rules to read.',
      },
      {
        code: 'step hurt (victim: piece)\n  …',
        text: 'Something that several rules do, as in “hurt target”.',
      },
      { code: 'value reach (man: piece) = …', text: 'Something that several rules read, as in “man.reach”.' },
    ],
  },
  ...CRIB,
];
