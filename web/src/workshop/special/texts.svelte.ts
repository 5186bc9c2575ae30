import { Failure } from '../../server/request';
import type { RulesForm } from '../../wire/protocol';
import { same, tableOf, valueAt, withValue, without, type Content } from '../content';
import { files } from '../shelf';
import { specialIn } from './rows';

/** The form for all the texts that can be read. Null if there is none. */
async function formOf(game: unknown, special: Content): Promise<RulesForm | null> {
  if (!Object.keys(special).length) return null;
  return files.form({ game, rules: { special } }).catch((error) => {
    const flawed = Failure.of(error).problem?.path?.split('.')[2] ?? '';
    if (!Object.hasOwn(special, flawed)) throw error;
    return formOf(game, without(special, [flawed]));
  });
}

/** What the texts of a file's special rules declare, as the server reads them. */
export class Texts {
  form = $state.raw<RulesForm | null>(null);

  /** The texts that were last asked about, and the answer. */
  #asked: { texts: Content; form: Promise<RulesForm | null> } | null = null;
  /** Each row's numbers that its text has stopped declaring. It may be only while a line is retyped. */
  #dropped: Content = {};

  /** The same file, with each row holding its text, and no number that this does not declare. */
  async fit(content: Content): Promise<Content> {
    const rows = Object.entries(specialIn(content));
    const texts = Object.fromEntries(rows.map(([key, row]) => [key, { source: valueAt(row, ['source']) }]));
    if (!this.#asked || !same(texts, this.#asked.texts))
      this.#asked = { texts, form: formOf(content['game'], texts) };
    const asked = this.#asked;
    // Whatever is wrong, the check of the whole file will say.
    const form = await asked.form.catch(() => undefined);
    if (asked !== this.#asked) return content;
    if (form === undefined) this.#asked = null;
    else this.form = form;

    this.#dropped = Object.fromEntries(rows.map(([key]) => [key, valueAt(this.#dropped, [key])]));
    return rows.reduce((file, [key, row]) => {
      const usual = valueAt(form?.usual, ['special', key]);
      if (!usual) return file;
      const all = { ...tableOf(valueAt(this.#dropped, [key])), ...tableOf(row) };
      const dropped = without(all, Object.keys(usual));
      this.#dropped = { ...this.#dropped, [key]: dropped };
      const fitted = { ...without(all, Object.keys(dropped)), source: valueAt(usual, ['source']) };
      return same(fitted, row) ? file : withValue(file, ['rules', 'special', key], fitted);
    }, content);
  }
}
