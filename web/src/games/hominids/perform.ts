import { length } from '../../app/settings.svelte';
import { easeInOut, easeOut, type Clock } from '../../play/clock';
import { along, between, distance, lineLength, toward, type Point } from '../../table/plane';
import { signed } from '../../words/numbers';
import type { Shout, Show } from './show.svelte';
import type { Event, Save, Scene } from './wire';

type Of<Type> = Extract<Event, { type: Type }>;

const SAVES: Record<Save, string> = {
  cheated_death: 'Cheats death!',
  totem: 'The totem holds!',
  fur: 'Thick fur!',
  hide: 'Thick hide!',
};

/** Acts out the events that lead from one scene to the next. */
export class Performance {
  constructor(
    private readonly show: Show,
    private readonly clock: Clock,
    private readonly before: Scene,
    private readonly after: Scene,
  ) {}

  async of(events: readonly Event[]): Promise<void> {
    let together: Promise<void>[] = [];
    for (const [i, event] of events.entries()) {
      together.push(this.#one(event));
      // A whole tribe deploys, backs off or loses its Rage at once.
      const inChorus =
        event.type === 'deployed' ||
        event.type === 'backed_off' ||
        (event.type === 'rage' && event.now < event.was);
      if (inChorus && events[i + 1]?.type === event.type) continue;
      await Promise.all(together);
      together = [];
    }
  }

  async #one(event: Event): Promise<void> {
    const { show, clock } = this;
    switch (event.type) {
      case 'lobbed':
        return this.#lob(event);
      case 'scrapped':
        return this.#scrap(event);
      case 'shot':
        return this.#shoot(event);
      case 'rushed':
        return this.#run(event.piece, event.path);
      case 'prowled':
      case 'backed_off':
        return this.#run(event.piece, [event.from, event.to]);
      case 'moved':
        if (event.from) return this.#fling(event.piece, event.from, event.to);
        return this.#setDown(event.piece, event.to);
      case 'knocked':
        return this.#fling(event.piece, event.from, event.to);
      case 'damaged': {
        const name = event.row === null ? 'Unhurt' : this.after.damage[event.row]?.name;
        show.direct(event.piece, { pose: 'flinch' });
        return this.#shout(event.piece, 750, {
          rolls: [{ dice: event.dice, side: null }],
          words: `${name}!`,
          loud: true,
        });
      }
      case 'rage':
        show.direct(event.piece, { rage: event.now });
        if (event.now <= event.was) return clock.wait(200);
        show.direct(event.piece, { pose: 'roar' });
        void this.#shout(event.piece, 0, { words: `${signed(event.now - event.was)} Rage`, loud: true });
        return clock.tween(520, (t) =>
          show.direct(event.piece, { hop: Math.abs(Math.sin(t * 2 * Math.PI)) * 0.3 }),
        );
      case 'wounds':
        show.direct(event.piece, { wounds: event.now });
        return clock.wait(180);
      case 'crippled':
        show.direct(event.piece, { crippled: event.crippled });
        return clock.wait(180);
      case 'died':
        if (event.death === 'wounds')
          await this.#shout(event.piece, 450, { words: 'No Rage left to live on' });
        show.direct(event.piece, { pose: 'fallen', rage: 0 });
        await clock.tween(380, (t) => show.direct(event.piece, { fall: t * t }));
        return this.#burst(this.#at(event.piece), 'dust');
      case 'deployed':
      case 'arrived':
      case 'revealed':
        return event.at ? this.#setDown(event.piece, event.at) : undefined;
      case 'saved':
        return this.#shout(event.piece, 550, { words: SAVES[event.save] });
      case 'called': {
        const rolls = [{ dice: [event.die], faces: event.faces, side: this.#side(event.piece) }];
        return this.#shout(event.piece, 480, { rolls, words: event.piece === null ? 'Nobody' : undefined });
      }
      case 'chanted': {
        show.direct(event.piece, { pose: 'cheer' });
        const rolls = [{ dice: [event.die], side: this.#side(event.piece) }];
        return this.#shout(event.target, 650, { rolls, words: event.healed ? 'Healed!' : 'Nothing' });
      }
      case 'channelled':
        show.direct(event.piece, { pose: 'cheer' });
        show.tracer = [this.#at(event.from), this.#at(event.to)];
        return clock.wait(400);
      case 'stirred':
        if (!event.arrives) return;
        return this.#shout(null, 700, {
          rolls: [{ dice: [event.die], side: null }],
          words: 'Something stirs…',
        });
      case 'picked_up':
        return this.#shout(event.piece, 450, { words: 'Mine!', loud: true });
      case 'dropped':
        return this.#burst(event.at, 'dust');
      case 'escaped':
        return this.#shout(event.piece, 450, { words: 'Away!', loud: true });
      case 'began':
        return this.#shout(null, 550, {
          words: event.side === null ? `Turn ${event.turn}` : `${this.after.sides[event.side].name}’s go`,
        });
      case 'ended':
        return clock.wait(700);
      case 'passed':
      case 'held':
      case 'edited':
      case 'special':
        return;
    }
  }

  async #lob({ piece, target, from, to, distance: gap, sum, hit }: Of<'lobbed'>): Promise<void> {
    const { show, clock } = this;
    const roll = { dice: [sum.die], faces: sum.faces, side: this.#side(piece) };
    show.direct(piece, { pose: 'windUp', watching: to });
    show.shout = { at: from, rolls: [roll] };
    await clock.wait(260);

    const short = sum.fumbled ? 1.4 : (this.after.pieces[piece]?.base ?? 1) / 2 + Math.max(sum.carries, 0);
    const lands = hit ? to : toward(from, to, Math.min(short, distance(from, to) - 0.9));
    const flight = distance(from, lands);
    show.direct(piece, { pose: 'hurl' });
    await clock.tween(280 + Math.min(flight, 24) * 22, (t) => {
      const height = 2 * (1 - t) + (hit ? 1.6 * t : 0) + Math.min(flight, 20) * 0.8 * t * (1 - t);
      show.rock = { over: between(from, lands, t), height, spin: t * 600 };
    });

    if (hit) {
      show.rock = null;
      show.direct(target, { pose: 'flinch', watching: from });
    }
    const missed = sum.fumbled ? 'Fumbled' : `${length(Math.max(gap - sum.carries, 0))} short`;
    show.shout = { at: hit ? to : lands, words: hit ? 'Hit!' : missed, loud: hit };
    await this.#burst(lands, hit ? 'hit' : 'dust');
  }

  async #scrap({ piece, target, sums, winner }: Of<'scrapped'>): Promise<void> {
    const { show, clock } = this;
    const [here, there] = [this.#at(piece), this.#at(target)];
    show.direct(piece, { pose: 'club', watching: there });
    show.direct(target, { pose: 'club', watching: here });
    const rolls = sums.map(({ die, faces, total }, i) => ({
      dice: [die],
      faces,
      side: this.#side(i ? target : piece),
      then: total === die ? undefined : `${signed(total - die)} = ${String(total).replace('-', '−')}`,
    }));
    show.shout = { at: between(here, there, 0.5), rolls, words: winner === null ? 'Tie' : undefined };
    await clock.wait(650);
    if (winner === null) return;

    const loser = winner === piece ? target : piece;
    const [from, to] = [this.#at(winner), this.#at(loser)];
    show.direct(winner, { pose: 'smite' });
    show.direct(loser, { pose: 'flinch' });
    const lunge = (t: number) =>
      toward([0, 0], [to[0] - from[0], to[1] - from[1]], 0.5 * Math.sin(t * Math.PI));
    await Promise.all([
      clock.tween(300, (t) => show.direct(winner, { lunge: lunge(t) })),
      this.#burst(to, 'hit'),
    ]);
  }

  async #shoot({ piece, target, from, to, die, hit }: Of<'shot'>): Promise<void> {
    this.show.direct(piece, { pose: 'windUp', watching: to });
    await this.#shout(piece, 450, { rolls: [{ dice: [die], side: null }], words: hit ? 'Bang!' : 'Missed' });
    this.show.direct(piece, { pose: 'hurl' });
    if (hit) this.show.direct(target, { pose: 'flinch' });
    this.show.tracer = [from, to];
    await this.#burst(to, hit ? 'hit' : 'dust');
    this.show.tracer = null;
  }

  async #run(piece: number, path: readonly Point[]): Promise<void> {
    const inches = lineLength(path);
    if (inches < 0.01) return;
    const strides = Math.ceil(inches / 1.6);
    await this.clock.tween(140 + Math.min(inches, 14) * 52, (t) =>
      this.show.direct(piece, {
        at: along(path, easeInOut(t)),
        watching: inches > 1.5 && t < 1 ? path.at(-1) : undefined,
        pose: t === 1 ? undefined : Math.floor(t * strides * 2) % 2 ? 'lope' : 'run',
        hop: Math.abs(Math.sin(t * strides * Math.PI)) * 0.25,
      }),
    );
  }

  #setDown(piece: number, at: Point): Promise<void> {
    this.show.direct(piece, { at, status: 'standing' });
    return this.clock.tween(170, (t) => this.show.direct(piece, { hop: 1.2 * (1 - t * t) }));
  }

  async #fling(piece: number, from: Point, to: Point): Promise<void> {
    if (distance(from, to) < 0.01) return;
    this.show.direct(piece, { pose: 'flinch' });
    await this.clock.tween(380, (t) =>
      this.show.direct(piece, { at: between(from, to, easeOut(t)), hop: 3 * t * (1 - t) }),
    );
    await this.#burst(to, 'dust');
  }

  async #burst(at: Point, kind: 'hit' | 'dust'): Promise<void> {
    await this.clock.tween(300, (share) => (this.show.burst = { at, share, kind }));
    this.show.burst = null;
  }

  #shout(piece: number | null, hold: number, shout: Omit<Shout, 'at'>): Promise<void> {
    this.show.shout = { at: this.#at(piece), ...shout };
    return this.clock.wait(hold);
  }

  /** Where a piece is just now; for no piece, the middle of the table. */
  #at(piece: number | null): Point {
    const middle: Point = [this.after.width / 2, this.after.depth / 2];
    if (piece === null) return middle;
    return (
      this.show.acting.get(piece)?.at ??
      this.before.pieces[piece]?.at ??
      this.after.pieces[piece]?.at ??
      middle
    );
  }

  #side(piece: number | null) {
    return piece === null ? null : (this.after.pieces[piece]?.side ?? null);
  }
}
