/** Colours and indents a rules file: its Markdown, and the blocks of rules within it. */

import {
  HighlightStyle,
  indentService,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
  type StringStream,
} from '@codemirror/language';
import { Decoration, EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { FENCE, isInRules, JOINERS, OPENERS, opensBlock, PIECES, STATEMENTS } from './grammar';

interface State {
  part: 'start' | 'front' | 'prose' | 'rules';
}

const split = (phrases: string[]) => new Set(phrases.flatMap((phrase) => phrase.split(' ')));
const [KEYWORDS, FIRST_WORDS] = [split([...STATEMENTS, ...JOINERS]), split(OPENERS)];

function rulesToken(stream: StringStream): string | null {
  if (stream.match(/^(#|\/\/).*/)) return 'comment';
  if (stream.match(/^(\d*d\d+\b|\d+(\.\d+)?("|”|″|(in|cm|mm)\b)?)/i)) return 'number';
  if (stream.match(/^["“]([^"”]|(?<=\d)["”](?=.*["”]))*["”]?/)) return 'string';
  const [isFirst, isCell] = [stream.sol(), stream.string[stream.pos - 1] === '.'];
  if (!stream.match(/^[\p{L}_][\p{L}\p{N}_]*/u)) return (stream.next(), null);
  const word = stream.current().toLowerCase();
  if (isCell) return null;
  if (word === 'yes' || word === 'no') return 'number';
  if (KEYWORDS.has(word) || (isFirst && FIRST_WORDS.has(word))) return 'keyword';
  return PIECES.includes(word) ? 'typeName' : null;
}

function token(stream: StringStream, state: State): string | null {
  const line = (style: string, part = state.part) => ((state.part = part), stream.skipToEnd(), style);
  const isDashes = /^\s*[-–—]+\s*$/.test(stream.string);
  if (state.part === 'start' && isDashes) return line('meta', 'front');
  if (state.part === 'front') return line('meta', isDashes ? 'prose' : 'front');
  if (FENCE.test(stream.string)) return line('meta', state.part === 'rules' ? 'prose' : 'rules');
  if (state.part === 'rules') return rulesToken(stream);
  if (/^#+\s/.test(stream.string)) return line('heading', 'prose');
  if (stream.match(/^\{[^}]*\}/)) return 'number';
  if (stream.match(/^\*\*[^*]+\*\*/)) return 'strong';
  if (stream.match(/^\*[^*\s][^*]*\*/)) return 'emphasis';
  stream.next();
  stream.eatWhile(/[^{*]/);
  return 'content';
}

const STYLE = HighlightStyle.define([
  { tag: tags.heading, color: 'var(--accent)', font: '700 1.3em var(--serif)' },
  { tag: tags.content, font: '1.15em var(--sans)' },
  { tag: tags.strong, font: '700 1.15em var(--sans)' },
  { tag: tags.emphasis, font: 'italic 1.15em var(--sans)' },
  { tag: [tags.meta, tags.comment], color: 'var(--faint)' },
  { tag: tags.keyword, color: 'var(--accent)', fontWeight: '700' },
  { tag: tags.typeName, color: '#6a2f8a' },
  { tag: tags.number, color: 'var(--focus)' },
  { tag: tags.string, color: 'var(--good)' },
]);

const indenting = indentService.of((context, at) => {
  const { from, text } = context.lineAt(at, 1);
  const above = context.state.sliceDoc(0, from).split('\n');
  if (!isInRules(above) || FENCE.test(text)) return 0;
  // The piece after the last line break is a line only if a break is about to be made there.
  const last = (context.simulatedBreak === null ? above.at(-2) : above.at(-1)) ?? '';
  const depth = context.countColumn(last, last.search(/\S|$/));
  return last.trim() ? depth + (opensBlock(last) ? context.unit : 0) : 0;
});

/** The rest of a long line of rules hangs in under its start, so that it is not taken for a line at the margin. */
const hanging = EditorView.decorations.compute(['doc'], ({ doc }) => {
  const marks = [];
  for (let number = 1, isRules = false; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    if (FENCE.test(text)) isRules = !isRules;
    const hang = `${Math.min(text.search(/\S|$/), 12) + 3}ch`;
    const style = `padding-left: calc(6px + ${hang}); text-indent: -${hang}`;
    if (isRules) marks.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(marks);
});

export const colouring = [
  StreamLanguage.define<State>({ startState: () => ({ part: 'start' }), token }),
  syntaxHighlighting(STYLE),
  indentUnit.of('  '),
  indenting,
  hanging,
];
