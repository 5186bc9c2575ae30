import { Latest } from '../../../play/latest.svelte';
import { under, type Place } from '../space';
import { bounds } from '../../../table/plane';
import type { Aim, Battle, Firing, Preview, Query, Shot } from '../wire';
import { withinLimits, type Pull } from './sling';

/** A toss that is being lined up. The server says where it would go, and applies the player's help. */
export class Thrower {
  /** The aim as the player has set it, before any help. */
  aim: Aim;
  /** The enemy that the aim started from. */
  target = $state<number>();
  pull = $state.raw<Pull | null>(null);
  /** The ball has been let go. */
  loosed = $state(false);

  readonly #answers: Latest<Query, Preview>;

  constructor(
    private readonly battle: Battle,
    readonly unit: number,
    readonly firing: Firing,
    /** An enemy to face, or a whole aim to start from. */
    start?: number | Aim,
  ) {
    this.aim = $state.raw(firing.opening);
    this.#answers = new Latest((query) => battle.preview(query));
    if (typeof start === 'object') this.adjust(start);
    else if (start === undefined) void this.#faceClearest();
    else void this.face(start);
  }

  get shot(): Shot | null {
    return this.#answers.current?.answer.shot ?? null;
  }

  get action() {
    return this.#answers.current?.answer.action;
  }

  /** Why the toss cannot be made, or is unwise. */
  get refusal() {
    return this.#answers.current?.answer.refusal ?? this.shot?.warning;
  }

  /** Whether the strength and the loft are the player's to choose. */
  get freehand(): boolean {
    return this.firing.help === 'none' || this.firing.help === 'path';
  }

  /** Where each ball waits. */
  get hands(): Place[] {
    const starts = this.shot?.paths.flatMap((path) => path.slice(0, 1));
    return starts ?? this.firing.hands.map((hand) => [...hand, this.aim.height]);
  }

  get middle(): Place {
    return [...bounds(this.hands.map(under)).middle, this.hands[0]?.[2] ?? 0];
  }

  /** Turns to an enemy, with the throw that is suggested for it. */
  async face(target: number): Promise<void> {
    this.target = target;
    const suggested = this.firing.targets.find(({ unit }) => unit === target)?.aim;
    if (suggested) return this.adjust(suggested);
    this.adjust({});
    const answer = await this.battle.preview({ type: 'target', piece: this.unit, target });
    if (answer?.shot && this.target === target) this.adjust({ direction: answer.shot.aim.direction });
  }

  faceNext(by: 1 | -1): void {
    const { targets } = this.firing;
    const next = targets.at((targets.findIndex(({ unit }) => unit === this.target) + by) % targets.length);
    if (next) void this.face(next.unit);
  }

  adjust(change: Partial<Aim>): void {
    this.aim = withinLimits({ ...this.aim, ...change }, this.firing);
    this.#answers.ask(this.#query);
  }

  draw(pull: Pull | null): void {
    this.pull = pull;
    this.#answers.ask(this.#query);
  }

  /** Throws what the hand holds now, which may be newer than the path on show. */
  async loose(): Promise<void> {
    if (this.loosed) return;
    this.loosed = true;
    const answer = await this.battle.preview(this.#query);
    if (answer?.action && (await this.battle.act(answer.action))) return;
    this.loosed = false;
    this.draw(null);
  }

  /** Starts on the nearest enemy, and moves on to the next while the server warns of something in the way. */
  async #faceClearest(): Promise<void> {
    const [nearest] = this.firing.targets;
    if (!nearest) return this.adjust({});
    await this.face(nearest.unit);
    const { aim } = this;
    for (const { unit: target } of this.firing.targets) {
      const answer = await this.battle.preview({ type: 'target', piece: this.unit, target });
      if (this.aim !== aim || this.pull || this.loosed) return;
      if (answer?.shot && !answer.shot.warning)
        return target === nearest.unit ? undefined : this.face(target);
    }
  }

  get #query(): Query {
    const { aim, pull, firing, unit } = this;
    const pulled = pull && { direction: aim.direction + pull.swing, speed: pull.strength * firing.top_speed };
    return { type: 'toss', piece: unit, aim: withinLimits({ ...aim, ...pulled }, firing) };
  }
}
