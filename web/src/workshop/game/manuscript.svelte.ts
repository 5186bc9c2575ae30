import { address, go } from '../../app/router.svelte';
import { Latest } from '../../play/latest.svelte';
import { Failure } from '../../server/request';
import type { SavedFile } from '../../wire/protocol';
import { textOf, type Content } from '../content';
import { drafts } from '../drafts';
import { flawOf, type Flaw } from '../flaw';
import type { Opened } from '../open';
import { benchLink, files, shelf } from '../shelf';
import { headingOf } from '../special/rows';
import { picturesIn, sourceOf, textIn } from './source';

interface Verdict {
  failure?: Failure;
  warnings?: Flaw[];
}

/** The game that is being written, and what the server thinks of it. */
export class Manuscript {
  text = $state('');
  pictures = $state.raw<Record<string, string | undefined>>({});
  saved = $state.raw<SavedFile | null>(null);

  #id: string;
  #revision: number;
  #verdict = new Latest((content: Content): Promise<Verdict> =>
    files.warnings(content).then(
      (problems) => ({ warnings: problems.map((problem) => flawOf(new Failure(problem.error, problem))) }),
      (error) => ({ failure: Failure.of(error) }),
    ),
  );

  constructor({ id, revision, content, saved }: Opened) {
    [this.#id, this.#revision, this.saved] = [id, revision, saved];
    this.#read(content);
  }

  readonly title = $derived(headingOf(this.text));
  readonly source = $derived(sourceOf(this.text, this.pictures));
  readonly content: Content = $derived({ name: this.title, game_file: this.source });
  readonly isSaved = $derived(this.source === this.saved?.content['game_file']);

  /** It may be about a slightly earlier text, so that it does not flicker while one types. */
  get verdict(): Verdict | undefined {
    return this.#verdict.current?.answer;
  }

  get isChecked(): boolean {
    return this.#verdict.current?.question === this.content;
  }

  check(): void {
    this.#verdict.ask(this.content);
  }

  keepDraft(): void {
    if (this.isSaved) drafts.drop(this.#id);
    else drafts.keep(this.#id, this.#revision, this.content);
  }

  /** Puts it on the shelf, over its saved self or beside it, and gives its key. Throws a `Failure`. */
  async save({ asCopy = false } = {}): Promise<string> {
    if (this.saved && this.isSaved) return this.saved.label.game;
    const sent = this.content;
    const saved = await (this.saved && !asCopy
      ? shelf.rewrite(this.#id, { revision: this.#revision, content: sent })
      : shelf.add(sent));
    drafts.drop(this.#id);
    // Whatever was typed while the request was out stays, as a new draft.
    if (this.content === sent) this.#read(saved.content);
    [this.#id, this.#revision, this.saved] = [saved.label.id, saved.label.revision, saved];
    this.keepDraft();
    if (address.pathname === '/workshop/bench') go(benchLink(this.#id), { replace: true });
    return saved.label.game;
  }

  #read(content: Content): void {
    const source = textOf(content['game_file']);
    [this.text, this.pictures] = [textIn(source), picturesIn(source)];
  }
}
