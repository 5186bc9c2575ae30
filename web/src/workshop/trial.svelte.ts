import { createContext } from 'svelte';
import { go } from '../app/router.svelte';
import { startGame, usualSeats } from '../home/start';
import { labLink } from '../lab/link';
import type { Ingredients, Rehearsal } from '../wire/protocol';
import type { Bench } from './bench.svelte';
import { differences, overlay, underUsualRules, valueAt, withValue, without, type Content } from './content';
import { files, shelf } from './shelf';

/** Tries the open file out, at the table or in the lab. Whatever is asked of it may throw a `Failure`. */
export class Trial {
  /** The scenario that house rules are tried in: a built-in one's key, or a saved one's id. */
  scenario = $state('');

  constructor(private readonly bench: Bench) {
    this.scenario = bench.game.scenarios[0]?.key ?? '';
  }

  get hasRules(): boolean {
    return this.bench.changes.length + Object.keys(this.bench.special).length > 0;
  }

  /** Whether a scenario has rules that it could be played without. */
  get differs(): boolean {
    const { content, plain } = this.bench;
    return this.hasRules && differences(content['rules'], overlay(plain, this.#usual['rules'])).length > 0;
  }

  get #usual(): Content {
    const { content, rules, plain } = this.bench;
    return underUsualRules({ ...content, rules: without(rules, ['special']) }, plain);
  }

  /** The file without one special rule. A row that the rule adds stays if the file names it or changes it. */
  #lacking(key: string): Content {
    const { content, rules, plain } = this.bench;
    const changed = differences(without(rules, ['special']), plain).filter(
      (path) => path.length === 2 && valueAt(content['rules'], path) !== undefined,
    );
    const kept = changed.reduce((kept, path) => withValue(kept, ['rules', ...path], valueAt(rules, path)), {
      ...content,
      rules: overlay(this.#usual['rules'], content['rules']),
    } as Content);
    return withValue(kept, ['rules', 'special', key], undefined);
  }

  async #battle(file?: Content): Promise<Ingredients> {
    const content = file ?? (await this.bench.readTexts());
    if (this.bench.kind === 'scenario') return { scenario: content };
    const isBuiltIn = this.bench.game.scenarios.some(({ key }) => key === this.scenario);
    return {
      scenario: isBuiltIn ? this.scenario : (await shelf.fetch(this.scenario)).content,
      rules: [content],
    };
  }

  async soundBattle(): Promise<Ingredients> {
    const battle = await this.#battle();
    await files.opening(battle);
    return battle;
  }

  async play(): Promise<void> {
    await startGame({ battle: await this.#battle(), seats: usualSeats(this.bench.game) });
  }

  async playtest(): Promise<void> {
    go(labLink({ battle: await this.soundBattle() }));
  }

  /** With and without one special rule, or with no key all of the file's rules. */
  async compare(key?: string): Promise<void> {
    const other = await this.soundBattle();
    const battle = key
      ? await this.#battle(this.#lacking(key))
      : { scenario: this.bench.kind === 'scenario' ? this.#usual : other.scenario };
    go(labLink({ battle, other }));
  }

  /** Looks for a position in which a special rule is about to matter. */
  async rehearse(rule: string): Promise<Rehearsal> {
    return files.rehearsal({ battle: await this.#battle(), rule });
  }

  async playFrom({ scenario, side }: Rehearsal): Promise<void> {
    const [person, computer] = usualSeats(this.bench.game);
    await startGame({ battle: { scenario }, seats: side ? [computer, person] : [person, computer] });
  }
}

export const [useTrial, provideTrial] = createContext<Trial>();
