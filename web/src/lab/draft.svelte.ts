import { showNumber } from '../app/numbers';
import { settings } from '../app/settings.svelte';
import type { BattleCard, Enquiry, Experiment, Ingredients, Knob } from '../wire/protocol';
import { another, neighbours, type Setting } from './knobs';
import { fault, isLength, readList, sent } from './lengths';
import { QUESTIONS, SKILL_LADDER, type Question } from './questions';

/** The lab's form. */
export class Draft {
  battle = $state.raw<Ingredients | null>(null);
  /** A second scenario, for a comparison. */
  other = $state.raw<Ingredients | null>(null);
  card = $state.raw<BattleCard | null>(null);
  question = $state<Question>('playtest');
  changes = $state<{ knob: Knob; value: Setting }[]>([]);
  varied = $state.raw<Knob | null>(null);
  /** For a sweep, and for balancing a key that is not a number. */
  values = $state('');
  range = $state<[Setting, Setting]>([null, null]);
  players = $state<[string, string]>(['drill', 'drill']);
  ladder = $state([...SKILL_LADDER]);
  swap = $state(true);
  isPhysical = $state(false);
  care = $state(1);
  seed = $state<number | null>(1);

  /** Takes a new battle's keys, and keeps whatever in the form still makes sense. */
  describe(card: BattleCard): void {
    const same = ({ key }: Knob) => card.knobs.find((knob) => knob.key === key);
    if (this.card && card.game !== this.card.game) {
      [this.changes, this.varied, this.other] = [[], null, null];
      [this.players, this.ladder] = [['drill', 'drill'], [...SKILL_LADDER]];
    }
    this.changes = this.changes.flatMap(({ knob, value }) => {
      const kept = same(knob);
      return kept ? [{ knob: kept, value }] : [];
    });
    this.varied = (this.varied && same(this.varied)) ?? null;
    if (this.question === 'worth' && !card.has_points) this.question = 'playtest';
    this.card = card;
  }

  change(knob: Knob): void {
    if (!this.changes.some((change) => change.knob.key === knob.key)) {
      this.changes.push({ knob, value: another(knob) });
    }
  }

  vary(knob: Knob): void {
    const near = neighbours(knob);
    const measure = isLength(knob) ? settings.scale : undefined;
    [this.varied, this.values] = [knob, near.map((value) => showNumber(value, measure)).join(', ')];
    this.range = [Number(near[0]), Number(near.at(-1))];
  }

  get searchesARange(): boolean {
    return this.question === 'balance' && this.varied?.kind.type === 'number';
  }

  /** What is still needed before it can be run. */
  get lack(): string | null {
    if (this.question === 'compare' && !this.changes.length && !this.other) {
      return 'Pick a rule to change, a special rule, or a second scenario.';
    }
    if ((this.question === 'sweep' || this.question === 'balance') && !this.varied)
      return 'Pick something to vary.';
    if (this.question === 'ladder' && this.ladder.length < 2) return 'Pick two players or more.';
    return this.#lengthFault;
  }

  get #lengthFault(): string | null {
    const { question, varied } = this;
    if (question === 'compare') {
      const lengths = this.changes.filter(({ knob }) => isLength(knob));
      return lengths.map(({ knob, value }) => fault(knob, [value], settings.scale)).find(Boolean) ?? null;
    }
    if ((question !== 'sweep' && question !== 'balance') || !varied || !isLength(varied)) return null;
    const { values, isInDoubt } = this.#lengths;
    return isInDoubt ? 'Give each length its unit.' : fault(varied, values, settings.scale);
  }

  get #lengths() {
    return this.searchesARange
      ? { values: this.range, between: '..', isInDoubt: false }
      : readList(this.values, settings.scale);
  }

  /** The values to try, as `--vary` takes them. */
  get #tried(): string {
    if (!this.varied || !isLength(this.varied))
      return this.searchesARange ? this.range.join('..') : this.values;
    const { values, between } = this.#lengths;
    return values.map((inches) => sent(Number(inches), settings.scale)).join(between);
  }

  get #enquiry(): Enquiry {
    const type = this.question;
    if (type === 'compare') {
      const change = Object.fromEntries(
        this.changes.map(({ knob, value }) => [
          knob.key,
          isLength(knob) ? sent(Number(value), settings.scale) : value,
        ]),
      );
      return { type, change, other: this.other ?? undefined };
    }
    if (type === 'sweep' || type === 'balance') {
      return { type, vary: `${this.varied?.key}=${this.#tried}` };
    }
    return type === 'ladder' ? { type, players: this.ladder } : { type };
  }

  get experiment(): Experiment | null {
    if (!this.battle || this.lack) return null;
    return {
      battle: this.battle,
      question: this.#enquiry,
      players: this.players,
      swap: this.swap && this.players[0] !== this.players[1],
      seed: this.seed ?? undefined,
      tosses: this.isPhysical ? 'physical' : 'fitted',
      ...QUESTIONS[this.question].cares[this.care]?.options,
    };
  }
}

/** It outlives the page, so that the form is as it was left after a look at an example game. */
export const draft = new Draft();
