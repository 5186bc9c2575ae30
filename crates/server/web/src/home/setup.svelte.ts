import { Latest } from '../play/latest.svelte';
import { Failure } from '../server/request';
import { server } from '../server/routes';
import type { FileLabel, GameCard, Ingredients, ScenarioCard } from '../wire/protocol';
import { kindOf, type Content } from '../workshop/content';
import { files, shelf, titleOf } from '../workshop/shelf';

/** A file from the shelf, by its id, or from the disk, by its name. */
export interface Opened {
  key: string;
  name: string;
  content: Content;
}

/** The battle that the new-game screen is putting together. */
export class Setup {
  /** This game's files on the shelf. */
  saved = $state.raw<FileLabel[]>([]);
  /** A built-in scenario's key, or a file. */
  scenario = $state.raw<string | Opened>('');
  houseRules = $state.raw<Opened[]>([]);
  failure = $state.raw<Failure | null>(null);

  #set = $state.raw<Record<string, unknown>>({});
  /** Only the server knows what a file's sides are called, and what choices its rules add. */
  #card = new Latest((battle: Ingredients) =>
    files.opening(battle).then(
      ({ card }) => card,
      (error) => ((this.failure = Failure.of(error)), null),
    ),
  );
  #fetching: Promise<unknown> = Promise.resolve();

  constructor(private readonly game: GameCard) {
    this.scenario = game.scenarios[0]?.key ?? '';
    shelf.list().then(
      (labels) => (this.saved = labels.filter((label) => label.game === game.key)),
      (error) => (this.failure = Failure.of(error)),
    );
  }

  get card(): ScenarioCard | undefined {
    return this.#card.current?.answer ?? this.game.scenarios.find(({ key }) => key === this.scenario);
  }

  /** The choices made, less any whose option went with the house rules that brought it. */
  get set(): Record<string, unknown> {
    const isOffered = ([key, value]: [string, unknown]) =>
      this.card?.choices.some(
        (choice) => choice.key === key && choice.options.some((option) => option.value === value),
      );
    return Object.fromEntries(Object.entries(this.#set).filter(isOffered));
  }

  choose(key: string, value: unknown): void {
    this.#set = { ...this.#set, [key]: value };
  }

  /** The battle, once any file that was chosen has arrived. */
  async battle(): Promise<Ingredients> {
    await this.#fetching;
    return { ...this.#files(), set: this.set };
  }

  /** Takes a built-in scenario by its key, or a saved scenario or set of house rules by its id. */
  take(key: string): void {
    const label = this.saved.find(({ id }) => id === key);
    if (label)
      this.#add(async () => ({ key, name: titleOf(label), content: (await shelf.fetch(key)).content }));
    else this.#play(key);
  }

  open(file: File): void {
    this.#add(async () => {
      const content = await server.readFile(file);
      if (content['game'] !== this.game.key)
        throw new Error(`${file.name} is not a file for ${this.game.title}.`);
      return { key: file.name, name: file.name, content };
    });
  }

  dropRules(key: string): void {
    this.houseRules = this.houseRules.filter((rules) => rules.key !== key);
    this.#review();
  }

  #add(fetch: () => Promise<Opened>): void {
    const add = (opened: Opened) => {
      if (kindOf(opened.content) === 'scenario') return this.#play(opened);
      this.houseRules = [...this.houseRules.filter(({ key }) => key !== opened.key), opened];
      this.#review();
    };
    this.#fetching = this.#fetching.then(fetch).then(add, (error) => (this.failure = Failure.of(error)));
  }

  #play(scenario: string | Opened): void {
    [this.scenario, this.#set] = [scenario, {}];
    this.#card.clear();
    this.#review();
  }

  #files(): Ingredients {
    const { scenario, houseRules } = this;
    return {
      scenario: typeof scenario === 'string' ? scenario : scenario.content,
      rules: houseRules.map(({ content }) => content),
    };
  }

  #review(): void {
    this.failure = null;
    this.#card.ask(this.#files());
  }
}
