import type { GameCard, Ingredients, ScenarioCard } from '../wire/protocol';
import { kindOf } from '../workshop/content';
import { files } from '../workshop/shelf';
import { Papers, type Opened } from './papers.svelte';

/** The battle that the new-game screen is putting together. */
export class Setup extends Papers<ScenarioCard> {
  #set = $state.raw<Record<string, unknown>>({});

  constructor(game: GameCard) {
    super(game, {
      first: game.scenarios[0]?.key ?? '',
      isMain: (content) => kindOf(content) === 'scenario',
      // Only the server knows what a file's sides are called, and what choices its rules add.
      describe: async (battle) => (await files.opening(battle)).card,
    });
  }

  override get card(): ScenarioCard | undefined {
    return super.card ?? this.game.scenarios.find(({ key }) => key === this.main);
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

  async battle(): Promise<Ingredients> {
    return { ...(await this.ingredients()), set: this.set };
  }

  protected override play(scenario: string | Opened): void {
    this.#set = {};
    super.play(scenario);
  }
}
