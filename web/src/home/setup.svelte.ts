import type { GameCard, Ingredients, ScenarioCard } from '../wire/protocol';
import { kindOf } from '../workshop/content';
import { files } from '../workshop/shelf';
import { Papers } from './papers.svelte';

/** A choice that the player has made, such as a side's faction. */
interface Made {
  key: string;
  option: ScenarioCard['choices'][number]['options'][number];
}

/** Only the server knows what a file's sides are called, and what choices its rules add. */
const describe = async (battle: Ingredients) => (await files.opening(battle)).card;

const optionsOf = (key: string, card?: ScenarioCard) =>
  card?.choices.find((choice) => choice.key === key)?.options ?? [];

const isOffered = ({ key, option }: Made, card?: ScenarioCard) =>
  optionsOf(key, card).some(({ value }) => value === option.value);

/** The battle that the new-game screen is putting together. */
export class Setup extends Papers<ScenarioCard> {
  #made = $state.raw<Made[]>([]);

  constructor(game: GameCard) {
    super(game, {
      first: game.scenarios[0]?.key ?? '',
      isMain: (content) => kindOf(content) === 'scenario',
      describe,
    });
  }

  override get card(): ScenarioCard | undefined {
    return super.card ?? this.game.scenarios.find(({ key }) => key === this.main);
  }

  /** The choices made that this scenario and these house rules offer. The others are kept, in case those change. */
  get set(): Record<string, unknown> {
    return this.#setIn(this.card);
  }

  /** The names of what was chosen but is not on offer. */
  get unoffered(): string[] {
    const made = this.isDescribed ? this.#made : [];
    return made.filter((made) => !isOffered(made, this.card)).map(({ option }) => option.label);
  }

  /** A value that is none of the options leaves the choice to the scenario. */
  choose(key: string, value: unknown): void {
    const option = optionsOf(key, this.card).find((option) => option.value === value);
    this.#made = [...this.#made.filter((made) => made.key !== key), ...(option ? [{ key, option }] : [])];
  }

  async battle(): Promise<Ingredients> {
    const battle = await this.ingredients();
    // The card on show may still be that of the last scenario.
    return { ...battle, set: this.#made.length ? this.#setIn(await describe(battle)) : {} };
  }

  #setIn(card?: ScenarioCard): Record<string, unknown> {
    const offered = this.#made.filter((made) => isOffered(made, card));
    return Object.fromEntries(offered.map(({ key, option }) => [key, option.value]));
  }
}
