import { Latest } from '../play/latest.svelte';
import { Attempt } from '../server/attempt.svelte';
import { server } from '../server/routes';
import type { FileLabel, GameCard, Ingredients } from '../wire/protocol';
import { kindOf, type Content } from '../workshop/content';
import { shelf, titleOf } from '../workshop/shelf';

/** A file from the shelf, by its id, or from elsewhere, by its name. */
export interface Opened {
  key: string;
  name: string;
  content: Content;
}

/** What the papers are for: a battle or a campaign. */
interface Purpose<Card> {
  /** The key of the built-in one to begin with. */
  first: string;
  /** Whether a file is the main one, and not house rules. */
  isMain(content: Content): boolean;
  /** Asks the server what they come to. */
  describe(ingredients: Ingredients): Promise<Card>;
}

/** A scenario or a campaign, and the house rules that are being laid over it. */
export class Papers<Card> {
  /** This game's files on the shelf. */
  saved = $state.raw<FileLabel[]>([]);
  /** A built-in one's key, or a file. */
  main = $state.raw<string | Opened>('');
  houseRules = $state.raw<Opened[]>([]);
  /** The keys of the built-in special rules that are ticked. */
  special = $state.raw<string[]>([]);
  /** Why a file was refused, or why what they come to could not be started. */
  readonly attempt = new Attempt();

  #card = new Latest((ingredients: Ingredients) =>
    this.purpose.describe(ingredients).catch(this.attempt.fail),
  );
  #fetching: Promise<unknown> = Promise.resolve();

  constructor(
    readonly game: GameCard,
    private readonly purpose: Purpose<Card>,
  ) {
    this.main = purpose.first;
    shelf
      .list()
      .then((labels) => (this.saved = labels.filter((label) => label.game === game.key)), this.attempt.fail);
  }

  get card(): Card | undefined {
    return this.#card.current?.answer;
  }

  /** Whether the server has said what the files come to. */
  get isDescribed(): boolean {
    return this.#card.current !== null;
  }

  /** Once any file that was chosen has arrived. */
  async ingredients(): Promise<Ingredients> {
    await this.#fetching;
    return this.files;
  }

  /** Takes a built-in one by its key, or a saved scenario or set of house rules by its id. */
  take(key: string): void {
    const label = this.saved.find(({ id }) => id === key);
    if (label)
      this.#add(async () => ({ key, name: titleOf(label), content: (await shelf.fetch(key)).content }));
    else this.#play(key);
  }

  open(file: File): void {
    this.#add(async () => {
      const content = await server.readFile(file);
      if (kindOf(content) === 'game')
        throw new Error(`${file.name} is a whole game. Import it in the workshop.`);
      if (content['game'] !== this.game.key)
        throw new Error(`${file.name} is not a file for ${this.game.title}.`);
      return { key: file.name, name: file.name, content };
    });
  }

  /** Takes a file that has already been read. */
  adopt(opened: Opened): void {
    this.#add(async () => opened);
  }

  tick(special: string[]): void {
    this.special = special;
    this.#review();
  }

  dropRules(key: string): void {
    this.houseRules = this.houseRules.filter((rules) => rules.key !== key);
    this.#review();
  }

  #play(main: string | Opened): void {
    this.main = main;
    this.#card.clear();
    this.#review();
  }

  #add(fetch: () => Promise<Opened>): void {
    const add = (opened: Opened) => {
      if (this.purpose.isMain(opened.content)) return this.#play(opened);
      this.houseRules = [...this.houseRules.filter(({ key }) => key !== opened.key), opened];
      this.#review();
    };
    this.#fetching = this.#fetching.then(fetch).then(add, this.attempt.fail);
  }

  /** Special rules come first, so that house rules can change their numbers. */
  get files(): Ingredients {
    const { main, special, houseRules } = this;
    return {
      scenario: typeof main === 'string' ? main : main.content,
      rules: [...special, ...houseRules.map(({ content }) => content)],
    };
  }

  #review(): void {
    this.attempt.failure = null;
    this.#card.ask(this.files);
  }
}
