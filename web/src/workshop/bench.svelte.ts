import { createContext } from 'svelte';
import { address, go } from '../app/router.svelte';
import { Latest } from '../play/latest.svelte';
import { Failure } from '../server/request';
import { server } from '../server/routes';
import type { FileLabel, GameCard, Opening, Problem, SavedFile } from '../wire/protocol';
import {
  copyName,
  differences,
  dotted,
  isTable,
  isWithin,
  kindOf,
  overlay,
  same,
  tableOf,
  textOf,
  valueAt,
  withValue,
  without,
  type Content,
  type Path,
} from './content';
import { drafts } from './drafts';
import { flawOf, type Flaw } from './flaw';
import { loadKit, type Kit } from './kit';
import type { Opened } from './open';
import { drawable, schemaAt, type Schema } from './schema';
import { specialIn } from './special/rows';
import { Texts } from './special/texts.svelte';
import { benchLink, files, shelf } from './shelf';

const MOST_UNDOS = 200;

/** The file that is being edited: its content, its history, and what the server thinks of it. */
export class Bench {
  content = $state.raw<Content>({});
  saved = $state.raw<SavedFile | null>(null);
  /** The opening of the last sound version of a scenario. */
  opening = $state.raw<Opening | null>(null);
  /** What the entries of its last readable version put on the table, wherever they stand. */
  entries = $state.raw<unknown[]>([]);
  /** A dotted path that the page has been asked to show. Each request is a new object. */
  sought = $state.raw<{ path: string } | null>(null);

  #id: string;
  #revision: number;
  #past = $state.raw<Content[]>([]);
  #future = $state.raw<Content[]>([]);
  #gesture: unknown;
  #verdict = new Latest((content: Content) => this.#judge(content));

  readonly #texts = new Texts();

  /** The game's own rules, before any special rule has added to them. */
  readonly plain: Content;

  constructor(
    readonly game: GameCard,
    private readonly plainSchema: Schema,
    readonly kit: Kit | null,
    { id, revision, content, saved }: Opened,
    /** This game's files on the shelf, as they were when this one was opened. */
    readonly shelved: readonly FileLabel[],
  ) {
    [this.#id, this.#revision, this.content, this.saved] = [id, revision, content, saved];
    this.plain = tableOf(schemaAt(plainSchema, ['rules']).default);
  }

  static async open(opened: Opened): Promise<Bench> {
    const key = textOf(opened.content['game']);
    const [{ games }, schema, kit, labels] = await Promise.all([
      server.everyGame(),
      files.schema(key),
      loadKit(key),
      // The other files are only offered beside this one, which must open without them.
      shelf.list().catch(() => []),
    ]);
    const game = games.find((each) => each.key === key);
    if (!game) throw new Failure(`There is no game called ${key}.`);
    const shelved = labels.filter((label) => label.game === key);
    const bench = new Bench(game, schema, kit, opened, shelved);
    await bench.readTexts();
    return bench;
  }

  get id(): string {
    return this.#id;
  }

  /** The rules as they would be if the file had only the texts of its special rules. */
  readonly usual: Content = $derived.by(() => this.#texts.form?.usual ?? this.plain);
  readonly schema: Schema = $derived.by(() => {
    const [{ form }, schema] = [this.#texts, this.plainSchema];
    return form ? { ...schema, properties: { ...schema.properties, rules: form.schema } } : schema;
  });
  /** Its special rules, by key, in the order in which they apply. */
  readonly special = $derived(specialIn(this.content));

  readonly kind = $derived(kindOf(this.content));
  readonly isSaved = $derived(same(this.content, this.saved?.content));
  readonly #ownRules = $derived(this.content['rules']);
  readonly rules = $derived.by(() => tableOf(overlay(this.usual, this.#ownRules)));
  /** What it changes, apart from its special rules. */
  readonly changes = $derived.by(() =>
    differences(without(tableOf(this.#ownRules), ['special']), this.usual, ['rules']).map(dotted),
  );
  readonly #drawnRules = $derived.by(() => drawable(this.rules, schemaAt(this.schema, ['rules'])));
  /** The content with nothing missing and nothing out of range, for a kit to draw. */
  readonly drawn = $derived.by(() => ({
    ...tableOf(drawable({ ...this.content, rules: false }, this.schema)),
    rules: this.#drawnRules,
  }));

  /** It may be about a slightly earlier version, so that it does not flicker while one types. */
  get flaw(): Flaw | null {
    const failure = this.#verdict.current?.answer.failure;
    return failure?.kind === 'malformed' ? flawOf(failure) : null;
  }

  /** Why the server has not said whether it is sound. */
  get silence(): Failure | null {
    const failure = this.#verdict.current?.answer.failure;
    return failure && failure.kind !== 'malformed' ? failure : null;
  }

  /** What the server warns of in a file that has no flaw. */
  get warnings(): Flaw[] {
    const problems = this.#verdict.current?.answer.warnings ?? [];
    return problems.map((problem) => flawOf(new Failure(problem.error, problem)));
  }

  get isChecked(): boolean {
    return this.#verdict.current?.question === this.content;
  }

  check(): void {
    this.#verdict.ask(this.content);
  }

  async #judge(content: Content): Promise<{ failure?: Failure; warnings?: Problem[] }> {
    try {
      content = await this.readTexts(content);
      if (kindOf(content) === 'scenario') {
        this.entries = await files.entries(content).catch(() => this.entries);
        this.opening = await files.opening({ scenario: content });
      }
      return { warnings: await files.warnings(content) };
    } catch (error) {
      return { failure: Failure.of(error) };
    }
  }

  /** Learns what the texts of its special rules declare, and fits their rows to that. It is no step to undo. */
  async readTexts(content = this.content): Promise<Content> {
    const fitted = await this.#texts.fit(content);
    if (fitted !== content && content === this.content) this.#show(fitted, this.#gesture);
    return fitted;
  }

  flawWithin(path: Path): Flaw | null {
    const { flaw } = this;
    return flaw && isWithin(flaw.path, dotted(path)) ? flaw : null;
  }

  /** What the usual rules have at a path. Undefined outside the rules, and in a row of one's own. */
  original(path: Path): unknown {
    return valueAt({ rules: this.usual }, path);
  }

  sideName(side: number): string {
    return textOf(valueAt(this.content, ['sides', side, 'name'])) || (side ? 'Second side' : 'First side');
  }

  /** The rows of a table such as "rules.troops", one's own included. */
  rows(table: string): Content {
    return tableOf(valueAt({ rules: this.rules }, table.split('.')));
  }

  /** Changes in a row that share a `gesture`, such as one drag, are undone together. */
  change(content: Content, gesture?: unknown): void {
    if (same(content, this.content)) return;
    if (gesture === undefined || gesture !== this.#gesture)
      this.#past = [...this.#past.slice(-MOST_UNDOS), this.content];
    this.#future = [];
    this.#show(content, gesture);
  }

  /** With `undefined` the key is left out, as is a table of rules that then says nothing. */
  set(path: Path, value: unknown, gesture?: unknown): void {
    let content = withValue(this.content, path, value);
    for (
      let outer = path.slice(0, -1);
      isTable(this.original(outer)) && outer.length;
      outer = outer.slice(0, -1)
    )
      if (same(valueAt(content, outer), {})) content = withValue(content, outer, undefined);
    this.change(content, gesture);
  }

  /** Its special rules stay. */
  resetRules(): void {
    this.set(['rules'], Object.keys(this.special).length ? { special: this.special } : undefined);
  }

  /** Lays saved house rules over its own, as a copy. Throws a `Failure`. */
  async adopt(id: string): Promise<void> {
    const { content } = await shelf.fetch(id);
    this.set(['rules'], overlay(this.#ownRules, content['rules']));
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  undo(): void {
    const last = this.#past.at(-1);
    if (!last) return;
    [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, this.content]];
    this.#show(last);
  }

  redo(): void {
    const next = this.#future.at(-1);
    if (!next) return;
    [this.#past, this.#future] = [[...this.#past, this.content], this.#future.slice(0, -1)];
    this.#show(next);
  }

  #show(content: Content, gesture?: unknown): void {
    this.content = content;
    this.#gesture = gesture;
    if (this.isSaved) drafts.drop(this.#id);
    else this.keepDraft();
  }

  /** Another tab with the same file may have replaced the draft, so this is called on leaving too. */
  keepDraft(): void {
    if (!this.isSaved) drafts.keep(this.#id, this.#revision, this.content);
  }

  /** Puts it on the shelf, over its saved self or beside it. Throws a `Failure`, and then changes nothing. */
  async save({ asCopy = false } = {}): Promise<void> {
    if (asCopy) {
      const taken = (await shelf.list()).map(({ name }) => name);
      const name = textOf(this.content['name']);
      if (name && taken.includes(name)) this.set(['name'], copyName(name, taken));
    }
    await this.readTexts();
    const sent = this.content;
    const saved = await (this.saved && !asCopy
      ? shelf.rewrite(this.#id, { revision: this.#revision, content: sent })
      : shelf.add(sent));
    drafts.drop(this.#id);
    [this.#id, this.#revision, this.saved] = [saved.label.id, saved.label.revision, saved];
    // Whatever was typed while the request was out stays, as a new draft.
    this.#show(this.content === sent ? saved.content : this.content);
    if (address.pathname === '/workshop/bench') go(benchLink(this.#id), { replace: true });
  }
}

export const [useBench, provideBench] = createContext<Bench>();
