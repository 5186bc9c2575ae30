import type { Bench } from '../bench.svelte';
import { copyName, freshKey, kindOf, textOf, without, type Content } from '../content';
import { drafts } from '../drafts';
import { files, shelf, titleOf } from '../shelf';
import { fileOf, headingOf, sourceOf, specialIn } from './rows';

/** A text that the open file has, or could have. */
export interface Offer {
  key: string;
  title: string;
  source: string;
  row: unknown;
  /** Where it comes from, in words. Empty for a built-in one. */
  origin: string;
  /** The draft that keeps it, if it was unticked and no other file had it. */
  aside?: string;
}

export interface Listed extends Offer {
  /** It outlasts a tick, and a change to all but the title. */
  id: string;
  isTicked: boolean;
}

const ASIDE = 'aside-';

const TEMPLATES = import.meta.glob<string>('./templates/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const offersIn = (file: Content, origin: string, aside?: string): Offer[] =>
  Object.entries(specialIn(file)).map(([key, row]) => ({
    key,
    row,
    origin,
    aside,
    source: sourceOf(row),
    title: headingOf(sourceOf(row)),
  }));

/** The special rules to tick: the game's, the open file's own, and those of the player's other files. */
export class Offers {
  #builtIn = $state.raw<Offer[]>([]);
  #shelved = $state.raw<Offer[]>([]);
  #drafted = $state.raw<Offer[]>([]);
  /** The rows that have been unticked, so that their numbers come back with them. */
  #unticked: unknown[] = [];

  constructor(private readonly bench: Bench) {}

  /** Throws a `Failure`. Those on the shelf arrive afterwards. */
  async load(): Promise<void> {
    const found = await Promise.all(this.bench.game.special_rules.map(({ key }) => files.special(key)));
    this.#builtIn = found.flatMap((file) => offersIn(file, ''));
    this.#readDrafts();
    void this.#readShelf();
  }

  async #readShelf(): Promise<void> {
    for (const label of this.bench.shelved.filter(({ id }) => id !== this.bench.id)) {
      const saved = await shelf.fetch(label.id).catch(() => null);
      if (saved) this.#shelved = [...this.#shelved, ...offersIn(saved.content, `From ${titleOf(label)}`)];
    }
  }

  #readDrafts(): void {
    const { id: own, game } = this.bench;
    const others = drafts.all().filter(({ id, content }) => id !== own && content['game'] === game.key);
    this.#drafted = others.flatMap(({ id, content }) => {
      const isAlone =
        Object.keys(specialIn(content)).length === 1 && Object.keys(content['rules'] ?? {}).length === 1;
      if (id.startsWith(ASIDE) && isAlone) return offersIn(content, 'Your text, kept in this browser', id);
      return offersIn(
        content,
        `From ${titleOf({ name: textOf(content['name']), kind: kindOf(content) })}, not saved`,
      );
    });
  }

  /** Each text once. */
  get #elsewhere(): Offer[] {
    const all = [...this.#builtIn, ...this.#shelved, ...this.#drafted].filter(({ source }) => source);
    return all.filter(({ source }, at) => all.findIndex((each) => each.source === source) === at).reverse();
  }

  readonly listed: Listed[] = $derived.by(() => {
    const elsewhere = this.#elsewhere;
    let own = offersIn(this.bench.content, 'Your text');
    const offered = elsewhere.map((offer) => {
      const ticked = own.find(({ source }) => source === offer.source);
      own = own.filter((each) => each !== ticked);
      return ticked
        ? { ...offer, key: ticked.key, row: ticked.row, isTicked: true }
        : { ...offer, isTicked: false };
    });
    const all = [...own.map((offer) => ({ ...offer, isTicked: true })), ...offered];
    all.sort((a, b) => a.title.localeCompare(b.title));
    return all.map((each, at) => ({
      ...each,
      id: `${at - all.findIndex(({ title }) => title === each.title)} ${each.title}`,
    }));
  });

  /** It takes the place of another text of the same title. */
  tick({ key, title, source, row, aside }: Offer): void {
    const rivals = this.listed.filter((each) => each.isTicked && each.title === title);
    rivals.forEach((rival) => this.#keep(rival));
    const rest = without(
      this.bench.special,
      rivals.map(({ key }) => key),
    );
    const ticked = this.#unticked.findLast((each) => sourceOf(each) === source) ?? row;
    this.bench.set(['rules', 'special'], { ...rest, [freshKey(key, Object.keys(rest))]: ticked });
    if (aside) drafts.drop(aside);
    this.#readDrafts();
  }

  untick(offer: Offer): void {
    this.#keep(offer);
    this.bench.set(['rules', 'special', offer.key], undefined);
    this.#readDrafts();
  }

  /** A text that no other file has becomes a draft of its own. */
  #keep({ source, row }: Offer): void {
    this.#unticked.push(row);
    if (source && !this.#elsewhere.some((each) => each.source === source))
      drafts.begin(fileOf(this.bench.game.key, row), ASIDE);
  }

  /** Throws away a text that was kept aside. */
  discard({ aside }: Offer): void {
    if (aside) drafts.drop(aside);
    this.#readDrafts();
  }

  /** Adds a rule that works as it stands, and returns its key. */
  begin(name: string): string {
    const { game, special } = this.bench;
    const [wanted, titles] = [name.trim() || 'My rule', this.listed.map(({ title }) => title)];
    const title = titles.includes(wanted) ? copyName(wanted, titles) : wanted;
    const template = TEMPLATES[`./templates/${game.key}.md`] ?? TEMPLATES['./templates/homebrew.md'];
    const key = freshKey(title, Object.keys(special));
    this.bench.set(['rules', 'special', key], {
      source: `---\nfor: ${game.key}\n---\n# ${title}\n\n${template}`,
    });
    return key;
  }
}
