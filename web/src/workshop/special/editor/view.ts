/** CodeMirror, set up for a rules file. */

import { acceptCompletion, autocompletion, type CompletionSource } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { WordGroup } from '../../../wire/protocol';
import type { Flaw } from '../../flaw';
import { colouring } from './colouring';
import { suggestions } from './suggestions';

const THEME = EditorView.theme({
  '&': { height: '100%', background: 'var(--raised)', fontSize: '0.85rem' },
  // A phone zooms in on smaller letters when they are tapped.
  '@media (pointer: coarse)': { '&': { fontSize: '16px' } },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    fontFamily: 'ui-monospace, Menlo, Consolas, monospace',
    lineHeight: '1.5',
    wordSpacing: '0',
  },
  '.cm-gutters': { background: 'var(--surface)', color: 'var(--faint)', borderColor: 'var(--line)' },
  '.cm-lintRange-error': { backgroundColor: '#d8321c26' },
  '.cm-tooltip': { background: 'var(--surface)', border: '1px solid var(--line)', boxShadow: 'var(--lift)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '0.25rem 0.5rem' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)', color: 'var(--on-accent)' },
  // With no room beside the list, a word's sentence goes under it, and not over the next word.
  '.cm-completionInfo-left-narrow, .cm-completionInfo-right-narrow': {
    inset: '100% 0 auto !important',
    width: 'auto !important',
  },
  '.cm-completionInfo, .cm-diagnostic': { font: '0.9rem var(--sans)' },
});

const completing =
  (reference: () => WordGroup[]): CompletionSource =>
  (context) => {
    const word = context.matchBefore(/[\p{L}\p{N}_]*/u);
    if (!word || /^(\d|d\d)/i.test(word.text)) return null;
    const before = context.state.sliceDoc(0, word.from);
    const isInvited = /([.{]|^(when|before|after|change) |(instead of|during) )$/.test(
      before.slice(before.lastIndexOf('\n') + 1),
    );
    if (!word.text && !context.explicit && !isInvited) return null;
    const all = suggestions(context.state.doc.toString(), before, reference());
    // A word that is whole needs no list, and Enter is then a new line.
    if (!context.explicit && all.some(({ label }) => label === word.text)) return null;
    const typed = word.text.toLowerCase();
    const options = all.filter(({ label }) => `_${label.toLowerCase()}`.includes(`_${typed}`));
    return { from: word.from, options };
  };

interface Setting {
  source: string;
  reference: () => WordGroup[];
  onchange: (source: string) => void;
}

export class RuleView {
  readonly #view: EditorView;
  /** A mistake's words or a phone's keyboard may take the room in which the cursor was. */
  readonly #resizing = new ResizeObserver(
    () => this.#view.hasFocus && this.#view.dispatch({ scrollIntoView: true }),
  );

  constructor(parent: HTMLElement, { source, reference, onchange }: Setting) {
    this.#view = new EditorView({
      parent,
      doc: source,
      extensions: [
        lineNumbers(),
        history(),
        colouring,
        autocompletion({ override: [completing(reference)], icons: false }),
        keymap.of([
          { key: 'Tab', run: acceptCompletion },
          indentWithTab,
          // Escape lets the next Tab leave the text, and does not close the dialog round it.
          { key: 'Escape', run: (view) => (view.setTabFocusMode(2000), true) },
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.lineWrapping,
        // A blog's no-break spaces would be letters to Markdown.
        EditorView.clipboardInputFilter.of((pasted) => pasted.replaceAll('\u00a0', ' ')),
        EditorView.contentAttributes.of({ 'aria-label': 'Text of the rule', tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && onchange(state.doc.toString())),
        THEME,
      ],
    });
    this.#resizing.observe(parent);
  }

  /** For a change that was made elsewhere, such as by the workshop's undo. */
  show(source: string): void {
    const { doc } = this.#view.state;
    if (doc.toString() !== source)
      this.#view.dispatch({ changes: { from: 0, to: doc.length, insert: source } });
  }

  /** The text may have grown shorter since the span was found. */
  #range([from, to]: readonly [number, number]): { from: number; to: number } {
    const { length } = this.#view.state.doc;
    return { from: Math.min(from, length), to: Math.min(to, length) };
  }

  /** Marks a flaw, or with none clears the mark. */
  mark(flaw: Flaw | null): void {
    const marks = flaw?.span
      ? [
          {
            ...this.#range(flaw.span),
            severity: 'error' as const,
            message: `${flaw.message} ${flaw.help}`,
          },
        ]
      : [];
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  select(span: readonly [number, number]): void {
    const { from, to } = this.#range(span);
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.#view.focus();
  }

  destroy(): void {
    this.#resizing.disconnect();
    this.#view.destroy();
  }
}
