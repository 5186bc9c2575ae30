import type { BattleCard, Enquiry, Experiment, Ingredients, Knob } from '../wire/protocol';
import { another, neighbours, type Setting } from './knobs';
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
  range = $state<[number | null, number | null]>([null, null]);
  players = $state<[string, string]>(['drill', 'drill']);
  ladder = $state([...SKILL_LADDER]);
  swap = $state(true);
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
    [this.varied, this.values] = [knob, near.join(', ')];
    this.range = [Number(near[0]), Number(near.at(-1))];
  }

  get searchesARange(): boolean {
    return this.question === 'balance' && this.varied?.kind.type === 'number';
  }

  /** What is still needed before it can be run. */
  get lack(): string | null {
    if (this.question === 'compare' && !this.changes.length && !this.other) {
      return 'Pick a rule to change, or a second scenario.';
    }
    if ((this.question === 'sweep' || this.question === 'balance') && !this.varied)
      return 'Pick something to vary.';
    return this.question === 'ladder' && this.ladder.length < 2 ? 'Pick two players or more.' : null;
  }

  get #enquiry(): Enquiry {
    const type = this.question;
    if (type === 'compare') {
      const change = Object.fromEntries(this.changes.map(({ knob, value }) => [knob.key, value]));
      return { type, change, other: this.other ?? undefined };
    }
    if (type === 'sweep' || type === 'balance') {
      return {
        type,
        vary: `${this.varied?.key}=${this.searchesARange ? this.range.join('..') : this.values}`,
      };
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
      ...QUESTIONS[this.question].cares[this.care]?.options,
    };
  }
}

/** It outlives the page, so that the form is as it was left after a look at an example game. */
export const draft = new Draft();
