/** What could be typed next in a rules file. */

import type { Completion } from '@codemirror/autocomplete';
import type { WordEntry, WordGroup } from '../../../wire/protocol';
import { quoted } from '../../flaw';
import { CRIB, FENCE, isInRules, JOINERS, OPENERS, PIECES, SEARCHES, STATEMENTS } from './grammar';

const NAME = '[\\p{L}_][\\p{L}\\p{N}_]*';

const found = (text: string, pattern: string): string[] =>
  [...text.matchAll(new RegExp(pattern, 'gimu'))].map(([, name = '']) => name);

const named = (names: string[], detail: string, boost = 0): Completion[] =>
  names.map((label) => ({ label, detail, boost }));

const keywords = (labels: string[]): Completion[] =>
  labels.map((label) => ({
    label,
    info: CRIB.flatMap(({ patterns }) => patterns).find(({ code }) => code.startsWith(`${label} `))?.text,
  }));

const entries = (all: WordEntry[]): Completion[] =>
  all.map(({ name, takes, text }) => ({ label: name, detail: takes.join(', '), info: quoted(text) }));

/** The entry of a list names its words in its text, and then any columns. */
function listedIn({ text, takes, gives }: WordEntry): [words: string[], columns: string[]] {
  const [words = '', columns = ''] = gives || takes.length ? [] : text.replace(/^[^:]*:/, '').split(/\. /);
  const quotedIn = (part: string) => (words.trim().startsWith('`') ? found(part, `\`(${NAME})\``) : []);
  return [quotedIn(words), quotedIn(columns)];
}

/** The groups that the start of a line calls for, as `change` does for quantities. */
function calledFor(lead: string, groups: WordGroup[]): WordGroup[] {
  const said = lead
    .trimEnd()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^action .*\) ?/, ') ');
  const calling = (word: string) => groups.filter(({ after }) => after.includes(word));
  return calling(said).length ? calling(said) : calling(said.replace(') ', ''));
}

/** The names that the lines from the last one at the margin have given, or been given. */
function locals(lines: string[], groups: WordGroup[]): string[] {
  const block = lines.slice(lines.findLastIndex((line) => /^\S/.test(line))).join('\n');
  const [, opener = '', on] = /^(when|after|before|instead of|change) +(\S+)/.exec(block.toLowerCase()) ?? [];
  const hook = calledFor(opener, groups)
    .flatMap(({ entries }) => entries)
    .find(({ name }) => name === on);
  return [
    ...(hook?.takes ?? []),
    ...(hook?.name.endsWith('_die') ? ['die'] : []),
    ...found(block, `(${NAME}) *:`),
    ...found(block, `\\blet +(${NAME}) *=`),
    ...found(block, `\\bfor each +(?:(?:${PIECES.join('|')}) +(?!within|where|of))*(${NAME}) `),
  ];
}

/** `before` is the text up to the word that is being typed. */
export function suggestions(source: string, before: string, groups: WordGroup[]): Completion[] {
  const lines = before.split('\n');
  const lead = lines.at(-1) ?? '';
  const declared = (kinds: string) => found(source, `^(?:quiet +)?(?:${kinds}) +(${NAME})`);
  const isInBraces = /\{[^}]*$/.test(lead);
  if (FENCE.test(lead)) return [];
  if (!isInRules(lines.slice(0, -1))) return isInBraces ? named(declared('number'), 'your number') : [];

  const bare = lead.replace(/(?<![\d.])\d+(\.\d+)?["”]/g, '0').replace(/["“][^"”]*["”]/g, '_');
  if (/["“#]|\/\//.test(bare) && !isInBraces) return [];
  if (!lead) return keywords(OPENERS);
  // A name is being made up.
  if (
    /(^(quiet +)?(number|mark|counter|die|deck|row|column|phase)|\blet|\bchoose) +$|^action [^(]*$|^action .*[(,] *$/i.test(
      lead,
    )
  )
    return [];

  const called = calledFor(lead, groups);
  if (called.length) {
    const phases = called.some(({ after }) => after.includes('during')) ? declared('phase') : [];
    return [...entries(called.flatMap(({ entries }) => entries)), ...named(phases, 'your phase')];
  }

  const all = groups.flatMap(({ entries }) => entries);
  const values = all.filter(({ gives }) => gives);
  const cells = named(declared('mark|counter|column'), 'yours', 1);
  if (lead.endsWith('.'))
    return unique([
      ...cells,
      ...entries(values.filter(({ takes }) => takes.length === 1)),
      ...all.flatMap((list) => named(listedIn(list)[1], `of a ${list.name}`)),
    ]);

  const inScope = named(locals(lines, groups), 'in this rule', 2);
  if (!lead.trim()) {
    const doable = groups.filter(({ after }) => !after.length || after.includes('before'));
    const verbs = doable
      .flatMap(({ entries }) => entries)
      .filter((word) => !word.gives && !listedIn(word)[0].length);
    return unique([...inScope, ...cells, ...keywords(STATEMENTS), ...entries(verbs)]);
  }
  return unique([
    ...inScope,
    ...named(declared('number|die|deck|row|phase'), 'yours', 1),
    ...cells,
    ...entries(values),
    ...all.flatMap((list) => named(listedIn(list)[0], list.name)),
    ...named([...JOINERS, ...PIECES, ...SEARCHES, 'yes', 'no'], ''),
  ]);
}

const unique = (all: Completion[]): Completion[] =>
  all.filter(({ label }, at) => all.findIndex((each) => each.label === label) === at);
