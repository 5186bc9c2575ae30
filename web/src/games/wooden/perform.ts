import { easeInOut, type Clock } from '../../play/clock';
import { along, circle, distance, legs, lineLength, toward, type Point } from '../../table/plane';
import { armiesOf } from './marks';
import type { Show } from './show.svelte';
import { blend, shifted, toppled, under } from './space';
import { screen } from './toss/screening';
import { sound } from './toss/sound.svelte';
import type { Casualty, Event, Film, Pose, Scene, Side, Stand } from './wire';

/** How high a figure is lifted as it goes to the box or comes out of it, in inches. */
const LIFT = 14;

/** Acts out one step's events, as a child's hand would. */
export class Performance {
  constructor(
    private readonly show: Show,
    private readonly clock: Clock,
    private readonly before: Scene,
    private readonly after: Scene,
    private readonly seat: Side | null,
  ) {
    show.begin(before);
  }

  async of(events: readonly Event[], film: Film | null): Promise<void> {
    if (film) {
      const from = this.before.pieces[film.unit]?.side === this.seat ? 'behind' : 'afar';
      await screen(this.show, this.clock, { film, events, before: this.before }, from);
    }
    await this.#melee(events.filter((event) => event.type === 'fought'));
    let cleared = false;
    for (const event of events) {
      if (event.type !== 'cleared') await this.#event(event);
      else if (!cleared)
        await this.#box(events.flatMap((other) => (other.type === 'cleared' ? other.figures : [])));
      cleared ||= event.type === 'cleared';
    }
  }

  async #event(event: Event): Promise<void> {
    switch (event.type) {
      case 'deployed':
        return this.#standUp(this.#members(event.unit, this.after), 260);
      case 'moved':
        if (this.before.pieces[event.unit]?.side !== this.seat) await this.#stepBack();
        return this.#march(event.unit, [event.from.at, ...event.path], event.to, 420 + event.distance * 26);
      case 'charged':
        await this.#lookAt(event.to.at);
        this.show.shout = { at: event.to.at, words: event.flanked ? 'Charge, in the flank!' : 'Charge!' };
        await this.#march(event.unit, [event.from.at, event.to.at], event.to, 650);
        return this.#click('knock');
      case 'fell_back': {
        const from = this.before.pieces[event.unit]?.at ?? event.to.at;
        this.show.shout = { at: from, words: 'Fall back!' };
        return this.#march(event.unit, [from, event.to.at], event.to, 700);
      }
      case 'sheltered':
      case 'square_failed':
        return this.#standUp(this.#members(event.unit, this.after), 500);
      case 'set_aside':
        return this.#box(event.figures);
      case 'rally_began':
        return this.before.pieces.some(({ down }) => down) ? this.#stepBack() : undefined;
      case 'dodged':
        return this.#save(event);
      case 'rallied':
        return this.#cheer(event.unit, event.figures, 'On your feet!');
      case 'restored':
        return this.#cheer(event.unit, event.figures, `${event.figures.length} back`);
      case 'lost':
        return this.#topple(event.felled);
      case 'reinforced':
        return this.#cheer(event.unit, event.figures, `${event.figures.length} back for a coin`);
      case 'broke':
        this.#shout(event.unit, 'They run away!');
        await this.clock.wait(500);
        return this.#box(this.#members(event.unit, this.before));
      case 'reached':
        this.#shout(event.unit, `Reached ${this.before.goals[event.goal]?.name ?? 'it'}!`);
        return this.clock.wait(900);
    }
  }

  /** Each figure keeps to its unit's path while it works round to its new place in the ranks. */
  async #march(unit: number, path: Point[], to: Stand, milliseconds: number): Promise<void> {
    const start = path[0] ?? to.at;
    const steps = this.#members(unit, this.before).flatMap((id) => {
      const [from, after] = [this.#pose(id), this.after.figures[id]];
      if (!from || this.#fallen.has(id)) return [];
      const end = after?.pose ? shifted(after.pose, [start[0] - to.at[0], start[1] - to.at[1], 0]) : from;
      return [{ id, from, end }];
    });
    const { baton } = this.before;
    this.show.batons = legs(path).flatMap(([from, to]) =>
      Array.from({ length: Math.round(distance(from, to) / baton) }, (_, n): [Point, Point] => [
        toward(from, to, n * baton),
        toward(from, to, (n + 1) * baton),
      ]),
    );
    const hops = Math.max(Math.round(lineLength(path) / 5), 1);
    let landed = 0;
    await this.clock.tween(milliseconds, (share) => {
      const [x, y] = along(path, easeInOut(share));
      const hop = Math.abs(Math.sin(share * hops * Math.PI)) * 0.8;
      this.#set(
        steps.map(({ id, from, end }) => [
          id,
          shifted(blend(from, end, easeInOut(share)), [x - start[0], y - start[1], hop]),
        ]),
      );
      if (Math.floor(share * hops) > landed) this.#click('clack', 0.08);
      landed = Math.floor(share * hops);
    });
    [this.show.batons, this.show.shout] = [[], null];
  }

  readonly #fallen = new Set<number>();

  /** Both units roll at once, and then the losers of each go over together. */
  async #melee(strikes: Extract<Event, { type: 'fought' }>[]): Promise<void> {
    if (!strikes.length) return;
    this.show.rolls = strikes.map(({ unit, dice, needs, felled }) => ({
      ...this.#who(unit),
      dice,
      needs,
      result: `fell ${felled.length}`,
    }));
    this.#click('clack');
    await this.clock.wait(1100);
    await this.#topple(strikes.flatMap(({ felled }) => felled));
    await this.clock.wait(1100);
    this.show.rolls = [];
  }

  async #topple(felled: readonly Casualty[]): Promise<void> {
    const falls = felled.flatMap(({ figure: id }) => {
      const [from, after] = [this.#pose(id), this.after.figures[id]];
      this.#fallen.add(id);
      return from
        ? [{ id, from, to: after?.status === 'fallen' && after.pose ? after.pose : toppled(from) }]
        : [];
    });
    await this.clock.tween(falls.length ? 420 : 0, (share) =>
      this.#set(falls.map(({ id, from, to }) => [id, blend(from, to, share ** 2)])),
    );
    if (falls.length) this.#click('clack');
  }

  async #save({ figure, die, needs, stands }: Extract<Event, { type: 'dodged' }>): Promise<void> {
    const { unit = 0, role = 'soldier' } = this.before.figures[figure] ?? {};
    const { who, side } = this.#who(unit);
    const whose = role === 'soldier' ? 'A veteran of ' : role === 'officer' ? 'The officer of ' : '';
    this.show.rolls = [
      { who: [whose, ...who], side, dice: [die], needs, result: stands ? 'dodged it!' : 'stays down' },
    ];
    await this.clock.wait(550);
    if (stands) await this.#standUp([figure], 380);
    this.show.rolls = [];
  }

  async #cheer(unit: number, figures: readonly number[], words: string): Promise<void> {
    this.#shout(unit, words);
    await this.#standUp(figures, 520);
    await this.clock.wait(250);
    this.show.shout = null;
  }

  /** Sets figures in their new places, from where they lie or else from the box. */
  async #standUp(figures: readonly number[], milliseconds: number): Promise<void> {
    const steps = figures.flatMap((id) => {
      const to = this.after.figures[id]?.pose;
      return to ? [{ id, from: this.#pose(id) ?? shifted(to, [0, 0, LIFT]), to }] : [];
    });
    await this.clock.tween(milliseconds, (share) =>
      this.#set(
        steps.map(({ id, from, to }) => [
          id,
          shifted(blend(from, to, easeInOut(share)), [0, 0, Math.sin(share * Math.PI) * 1.5]),
        ]),
      ),
    );
    this.#click('clack', 0.2);
  }

  async #box(figures: readonly number[]): Promise<void> {
    const lying = figures.map((id) => ({ id, from: this.#pose(id) }));
    await this.clock.tween(lying.some(({ from }) => from) ? 480 : 0, (share) =>
      this.#set(
        lying.map(({ id, from }) => [
          id,
          from && share < 1 ? shifted(from, [0, 0, LIFT * share ** 2]) : null,
        ]),
      ),
    );
    this.show.shout = null;
  }

  async #stepBack(): Promise<void> {
    const close = this.show.look?.pitch !== undefined;
    this.show.look = { points: armiesOf(this.before), milliseconds: 500 };
    if (close) await this.clock.wait(450);
  }

  async #lookAt(point: Point): Promise<void> {
    this.show.look = {
      points: circle(point, 15, 8),
      pitch: 38,
      milliseconds: 500,
    };
    await this.clock.wait(450);
  }

  #who(unit: number) {
    const { name = '', side = 0 } = this.before.pieces[unit] ?? {};
    return { who: [{ name, side }], side };
  }

  #shout(unit: number, words: string): void {
    const [first] = this.#members(unit, this.before).flatMap((id) => {
      const pose = this.#pose(id);
      return pose ? [under(pose)] : [];
    });
    const at = this.after.pieces[unit]?.at ?? first;
    this.show.shout = at ? { at, words } : null;
  }

  #members(unit: number, { figures }: Scene): number[] {
    const up = figures.filter(({ status }) => status === 'standing' || status === 'shoved');
    return up.filter((figure) => figure.unit === unit).map(({ id }) => id);
  }

  #pose(id: number): Pose | null {
    const moved = this.show.motion.figures.get(id);
    return moved === undefined ? (this.before.figures[id]?.pose ?? null) : moved;
  }

  #set(poses: [number, Pose | null][]): void {
    const { figures, blocks } = this.show.motion;
    this.show.motion = { figures: new Map([...figures, ...poses]), blocks };
  }

  #click(kind: 'knock' | 'clack', loudness = 0.5): void {
    if (!this.clock.skipping) sound(kind, loudness);
  }
}
