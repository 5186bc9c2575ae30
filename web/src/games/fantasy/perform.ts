import { easeInOut, easeOut, type Clock } from '../../play/clock';
import { between, clamp, distance, type Point } from '../../table/plane';
import { bearing, beside, poseBetween, turnBetween, type Pose } from '../../table/bases';
import { pieceOf } from '../../table/pieces';
import { spellOf } from './lookup';
import type { Caption, Flourish, Show } from './show.svelte';
import type { Attack, Event, Scene, UnitId } from './wire';
import { count, signed } from '../../words/numbers';

type Unshared<F> = F extends Flourish ? Omit<F, 'share'> : never;

/** Acts out the events that lead from one scene to the next. */
export class Performance {
  constructor(
    private readonly show: Show,
    private readonly clock: Clock,
    private readonly before: Scene,
    private readonly after: Scene,
  ) {}

  async of(event: Event): Promise<void> {
    const { show, clock } = this;
    switch (event.type) {
      case 'order_rolled':
      case 'scroll_arrived':
        // The delivery board shows the last roll until this wait ends and the next is logged.
        return clock.wait(event.type === 'order_rolled' || event.secret ? 750 : 0);
      case 'deployed':
        if (this.before.ask) return;
        return clock.tween(70, (opacity) =>
          show.direct(event.unit, { ...event.to, status: 'standing', opacity }),
        );
      case 'phase_began':
        show.caption = null;
        if (event.phase !== 'movement') return;
        show.herald = { side: event.side, turn: event.turn };
        await clock.wait(750);
        show.herald = null;
        return;
      case 'arrived':
        await this.#march(event.unit, this.#back(event.to, this.#depth(event.unit) * 1.5), event.to);
        return this.#say(event.unit, { words: 'Reinforcements!' }, 500);
      case 'command_rolled':
        return this.#say(event.commander, { words: count(event.points, 'command point') }, 550);
      case 'moved':
        return this.#march(event.unit, event.from, event.to);
      case 'shifted':
        if (event.from) return this.#glide(event.unit, event.from, event.to, 450);
        return clock.tween(450, (opacity) =>
          show.direct(event.unit, { ...event.to, status: 'standing', opacity }),
        );
      case 'hurt':
        return this.#wound(event.unit, event.hits, event.carried);
      case 'charged':
        await this.#march(event.unit, event.from, event.contact, true);
        await Promise.all([
          this.#glide(event.unit, event.contact, event.to, 160),
          this.#flourish({ kind: 'clash', at: beside(event.to, 0, this.#depth(event.unit) / 2) }, 320),
        ]);
        if (event.face === 'front') return;
        return this.#say(
          event.target,
          { words: event.face === 'rear' ? 'In the rear!' : 'In the flank!', loud: true },
          550,
        );
      case 'turned':
        return this.#glide(event.unit, event.from, event.to, 400);
      case 'left':
        await this.#march(event.unit, event.from, event.to);
        return clock.tween(300, (share) => show.direct(event.unit, { opacity: 1 - share }));
      case 'die_fell': {
        const { dice = [], other = null } = this.before.throw ?? this.after.throw ?? {};
        const faces = dice.map(({ face }) => face);
        faces[event.die] = event.face;
        const words = event.fixed ? { luck: 'Lucky!', jinx: 'Jinxed!' }[event.fixed] : undefined;
        this.#caption(event.unit, {
          dice: faces,
          faces: event.faces,
          words,
          against: other === null ? undefined : this.#at(other),
        });
        return clock.wait(words ? 700 : faces.length > 1 && !event.reroll ? 200 : 400);
      }
      case 'hit':
        await this.#attack(event.attack);
        return this.#wound(event.attack.target, event.tally.hits, event.carried);
      case 'frenzy_failed':
        return this.#say(event.attack.unit, { words: 'It backfires!', loud: true }, 700);
      case 'backfired':
        await this.#attack(event.attack);
        for (const id of [event.attack.target, event.attack.unit])
          await this.#wound(id, event.hits, pieceOf(this.after, id)?.hits);
        return;
      case 'warded':
        return this.#say(event.attack.target, { words: 'Warded!', loud: true }, 700);
      case 'tested': {
        if (!event.dice.length) return;
        const sum = `${event.modifier ? `${signed(event.modifier)} ` : ''}v ${count(event.hits, 'hit')}`;
        const words = `${sum}: ${event.held ? 'holds' : 'routs!'}`;
        return this.#say(
          event.unit,
          { dice: event.dice, faces: this.before.throw?.dice[0]?.faces, words, loud: !event.held },
          event.held ? 650 : 900,
        );
      }
      case 'eliminated': {
        const fled = this.#back(event.from, this.#depth(event.unit) * 1.2);
        return clock.tween(950, (share) => {
          const scatter = easeOut(share);
          show.direct(event.unit, {
            ...poseBetween(event.from, fled, scatter),
            scatter,
            stride: share * 18,
            opacity: 1 - share ** 3,
          });
        });
      }
      case 'panicked':
        this.#caption(event.unit, { words: 'Panic!' });
        return this.#wound(event.unit, event.hits, event.carried);
      case 'rallied':
      case 'soothed':
        if (event.type === 'rallied') this.#caption(event.unit, { words: 'Rally!' });
        return this.#wound(event.unit, -event.removed, event.carried);
      case 'cast': {
        const { name = event.spell, drawing = event.effect } = spellOf(this.before, event.spell) ?? {};
        await this.#say(event.commander, { sigil: drawing, words: `${name}!`, loud: true }, 650);
        if (event.effect === 'fireball') return;
        return this.#flourish(
          { kind: 'spell', drawing, from: this.#at(event.commander), at: this.#at(event.target) },
          800,
        );
      }
      case 'swapped':
        return clock.tween(700, (share) => {
          const opacity = Math.abs(1 - 2 * share);
          show.direct(event.unit, share < 0.5 ? { opacity } : { opacity, ...event.to });
          show.direct(event.other, share < 0.5 ? { opacity } : { opacity, ...event.other_to });
        });
      case 'scored': {
        const at = this.before.objectives[event.objective]?.objective.at;
        return at && this.#flourish({ kind: 'number', at, words: signed(event.points), good: true }, 700);
      }
    }
  }

  #pose(id: UnitId): Pose {
    const seen = [this.show.acting.get(id), pieceOf(this.before, id), pieceOf(this.after, id)].find(
      (unit) => unit?.at,
    );
    return { at: seen?.at ?? [0, 0], facing: seen?.facing ?? 0 };
  }

  #at(id: UnitId): Point {
    return this.#pose(id).at;
  }

  #depth(id: UnitId): number {
    return pieceOf(this.after, id)?.base.depth ?? this.after.base_depth;
  }

  #back(pose: Pose, by: number): Pose {
    return { ...pose, at: beside(pose, 0, -by) };
  }

  #caption(id: UnitId, caption: Omit<Caption, 'at' | 'side'>): void {
    this.show.caption = { at: this.#at(id), side: pieceOf(this.after, id)?.side ?? 0, ...caption };
  }

  async #say(id: UnitId, caption: Omit<Caption, 'at' | 'side'>, milliseconds: number): Promise<void> {
    this.#caption(id, caption);
    await this.clock.wait(milliseconds);
    this.show.caption = null;
  }

  async #flourish(flourish: Unshared<Flourish>, milliseconds: number): Promise<void> {
    await this.clock.tween(milliseconds, (share) => (this.show.flourish = { ...flourish, share }));
    this.show.flourish = null;
  }

  #glide(id: UnitId, from: Pose, to: Pose, milliseconds: number, ease = easeInOut): Promise<void> {
    return this.clock.tween(milliseconds, (share) => {
      const stride = share < 1 ? (share * milliseconds) / 45 : 0;
      this.show.direct(id, { ...poseBetween(from, to, ease(share)), status: 'standing', stride });
    });
  }

  /** Pivots, goes straight, and pivots again. */
  async #march(id: UnitId, from: Pose, to: Pose, charging = false): Promise<void> {
    const bases = distance(from.at, to.at) / this.before.base_width;
    const facing = bases > 0.01 ? bearing(from.at, to.at) : from.facing;
    const pivot = (a: Pose, b: Pose) =>
      this.#glide(id, a, b, Math.min(Math.abs(turnBetween(a.facing, b.facing)) * 3, 240));
    const [start, end] = [
      { ...from, facing },
      { ...to, facing },
    ];
    await pivot(from, start);
    if (bases > 0.01)
      await this.#glide(
        id,
        start,
        end,
        clamp(bases * 190, 180, 520),
        charging ? (share) => share ** 2 : easeInOut,
      );
    await pivot(end, to);
  }

  async #attack({ unit, target, kind }: Attack): Promise<void> {
    const pose = this.#pose(unit);
    const front = beside(pose, 0, this.#depth(unit) / 2);
    if (kind !== 'melee')
      return this.#flourish(
        { kind: kind === 'shot' ? 'arrows' : 'fireball', from: front, at: this.#at(target) },
        560,
      );
    const lunge = this.#back(pose, -this.#depth(unit) * 0.25);
    await this.#glide(unit, pose, lunge, 110);
    await Promise.all([
      this.#glide(unit, lunge, pose, 220),
      this.#flourish({ kind: 'clash', at: between(front, this.#at(target), 0.3) }, 280),
    ]);
  }

  async #wound(id: UnitId, hits: number, carried: number | undefined): Promise<void> {
    if (carried !== undefined) this.show.direct(id, { hits: carried });
    await this.#flourish(
      { kind: 'number', at: this.#at(id), words: hits ? signed(hits) : 'No hits', good: hits <= 0 },
      560,
    );
    this.show.caption = null;
  }
}
