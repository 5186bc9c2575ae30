import { Latest } from '../../play/latest.svelte';
import type { Stop } from '../../table/cursor.svelte';
import type { Drag, Hands, Touch } from '../../table/gestures';
import { distance, type Point } from '../../table/plane';
import { ahead, bearing, compass } from './space';
import { Thrower } from './toss/thrower.svelte';
import type { Action, Battle, Choices, Formation, Ghost, Objection, Preview, Query, UnitScene } from './wire';

type Order = Extract<Query, { type: 'move' | 'charge' }>;

/** What the hand needs to know of the view. */
export interface Sight {
  unitAt(touch: Touch): UnitScene | undefined;
  /** About how many inches a pixel covers. */
  pixel(): number;
}

/** Turns gestures into questions for the server, and its answers into actions. It judges nothing. */
export class Hand implements Hands {
  /** A move or a charge that has been set down, and waits to be adjusted or confirmed. */
  order = $state.raw<Order | null>(null);
  thrower = $state.raw<Thrower | null>(null);
  hovered = $state<number | null>(null);
  /** The unit that the player chose, rather than had chosen for them, and wants a closer look at. */
  studied = $state<number | null>(null);
  dragging = $state(false);
  /** The rest of the army is being set down where the server suggests. */
  deployingAll = $state(false);

  readonly #options: Latest<Query, Preview>;
  readonly #intent: Latest<Query, Preview>;
  /** The player's own selection; null for none at all, and undefined to leave it to us. */
  #chosen = $state<number | null>();
  #formation = $state<Formation>();
  #facing: number | undefined;
  #via = $state.raw<Point[]>([]);

  constructor(
    private readonly battle: () => Battle,
    private readonly sight: Sight,
  ) {
    this.#options = new Latest((query) => battle().preview(query));
    this.#intent = new Latest((query) => battle().preview(query));
  }

  /** The next unit with something to do is selected unasked. */
  readonly selected: UnitScene | undefined = $derived.by(() => {
    const { canAct, scene } = this.battle();
    if (this.#chosen !== undefined) return this.#chosen === null ? undefined : scene.units[this.#chosen];
    if (canAct && scene.doing.type === 'may_fire') return scene.units[scene.doing.unit];
    return canAct && scene.doing.type !== 'coins' ? scene.units.find(({ ready }) => ready) : undefined;
  });

  get choices(): Choices | null {
    const answer = this.#options.current?.answer;
    return answer?.type === 'choices' && answer.unit === this.selected?.id ? answer : null;
  }

  get ghost(): Ghost | null {
    const answer = this.#intent.current?.answer;
    return answer?.type === 'ghost' ? answer : null;
  }

  /** Why what the player is pointing at cannot be done, and where to say so. */
  get objection(): (Objection & { at: Point }) | null {
    const { question, answer } = this.#intent.current ?? {};
    const objection = answer?.type === 'refused' ? answer : this.ghost?.objection;
    const aimed = question?.type === 'charge' ? this.battle().scene.units[question.target] : this.selected;
    const at =
      objection?.at ?? this.ghost?.stand.at ?? (question?.type === 'move' ? question.to : aimed?.ground?.at);
    return objection && at ? { ...objection, at } : null;
  }

  get formation(): Formation | undefined {
    return this.ghost?.stand.formation ?? this.#formation ?? this.selected?.stand?.formation;
  }

  /** Whether the selected unit may be moved or set down. */
  get moving(): boolean {
    const { type } = this.battle().scene.doing;
    return !!this.selected && this.commands(this.selected) && (type === 'activate' || type === 'deploy');
  }

  /** The knob in front of a ghost, which turns it. */
  get knob(): Point | null {
    const stand = this.order?.type === 'move' && this.ghost?.stand;
    return stand ? ahead(stand.at, stand.facing, Math.max(6, 54 * this.sight.pixel())) : null;
  }

  /** The enemy that a charge is being planned against, if the unit could toss at it instead. */
  get mark(): number | undefined {
    const target = this.ghost?.melee?.target;
    return this.choices?.firing?.targets.find(({ unit }) => unit === target)?.unit;
  }

  readonly stops: Stop[] = $derived.by(() => {
    const { units, armies } = this.battle().scene;
    return units
      .toSorted((a, b) => Number(this.commands(b)) - Number(this.commands(a)))
      .flatMap((unit) => {
        const state = `${unit.standing} standing, in ${unit.stand?.formation}${this.commands(unit) ? ', can act' : ''}`;
        return unit.ground
          ? [{ at: unit.ground.at, label: `${unit.name}, ${armies[unit.side].name}. ${state}` }]
          : [];
      });
  });

  commands(unit: UnitScene): boolean {
    return this.battle().canAct && unit.ready;
  }

  /** Starts afresh on a new scene. */
  reset(): void {
    this.#choose(undefined);
    this.studied = null;
  }

  refresh(): void {
    if (this.selected) this.#options.ask({ type: 'unit', unit: this.selected.id });
  }

  forget(): void {
    this.#options.clear();
  }

  /** Picks a unit, on the floor or in the roster. */
  pick(unit: UnitScene): void {
    if (unit.reinforce && this.commands(unit)) return void this.battle().act(unit.reinforce);
    this.#choose(unit.id);
    this.studied = unit.id;
  }

  /** Kneels behind the selected unit. */
  takeAim(target = this.mark): void {
    const { firing, unit } = this.choices ?? {};
    if (!firing || unit === undefined || !this.selected || !this.commands(this.selected)) return;
    this.#drop();
    this.thrower = new Thrower(this.battle(), unit, firing, target);
  }

  reform(formation: Formation): void {
    this.#formation = formation;
    if (this.order?.type === 'charge') return this.#place({ ...this.order, formation });
    const onTheSpot = this.choices?.reaches.every(
      (reach) => reach.formation !== formation || !reach.distance,
    );
    this.#replace(onTheSpot ? this.selected?.stand?.at : undefined);
  }

  wheel(degrees: number): void {
    this.#withGhost(() => {
      const facing = this.order ? (this.#facing ?? this.ghost?.stand.facing) : this.selected?.stand?.facing;
      if (facing === undefined || !this.moving) return;
      this.#facing = compass(facing + degrees);
      this.#replace();
    });
  }

  /** Ends the first baton at the ghost, so that the next place chosen is reached round a corner. */
  bend(): void {
    this.#withGhost(() => {
      if (!this.ghost || this.order?.type !== 'move') return;
      this.#via = [...this.#via, this.ghost.stand.at];
      this.#replace(this.ghost.stand.at);
    });
  }

  confirm(): void {
    this.#withGhost(async () => {
      const [order, { scene }] = [this.order, this.battle()];
      const answer = order && (await this.battle().preview(order));
      if (answer?.type === 'ghost' && answer.action && scene === this.battle().scene)
        await this.battle().act(answer.action);
    });
  }

  /** Shows an action on the floor, ready to confirm: a ghost for a move or a charge, an aim for a toss. */
  async suggest(action: Action): Promise<void> {
    if (action.type === 'finish') return;
    const { unit } = action;
    this.#choose(unit);
    const order = this.#orderFor(action);
    if (order?.type === 'move')
      [this.#facing, this.#formation, this.#via] = [order.facing, order.formation, order.via ?? []];
    if (order) return this.#place(order);
    if (action.type !== 'toss') return;
    const answer = await this.battle().preview({ type: 'unit', unit });
    if (answer?.type !== 'choices' || !answer.firing || this.selected?.id !== unit) return;
    this.thrower = new Thrower(this.battle(), unit, answer.firing, action.aim);
  }

  /** Shows an action while its button is pointed at, or with null stops showing it. */
  consider(action: Action | null): void {
    this.#ask((action && this.#orderFor(action)) ?? this.order);
  }

  point(touch: Touch | null): void {
    const unit = touch && this.sight.unitAt(touch);
    this.hovered = unit?.id ?? null;
    if (this.order) return;
    const order = touch && this.#orderAt(touch, unit ?? undefined);
    this.#ask(order?.type === 'charge' && this.#wouldFireAt(order.target) ? null : order);
  }

  tap(touch: Touch): void {
    const unit = this.sight.unitAt(touch);
    const order = this.#orderAt(touch, unit);
    if (this.#repeats(order, touch)) return this.confirm();
    if (unit && this.#wouldFireAt(unit.id)) return this.takeAim(unit.id);
    if (order) this.#place(order);
    else if (unit) this.pick(unit);
    else this.cancel();
  }

  grab(touch: Touch): Drag | null {
    const { knob, ghost } = this;
    if (knob && ghost && distance(touch.at, knob) < touch.slop + 14 * this.sight.pixel()) {
      return this.#dragging(({ at }) => {
        this.#facing = compass(Math.round(bearing(ghost.stand.at, at) / 5) * 5);
        this.#replace(ghost.stand.at);
      });
    }
    const held = this.#onGhost(touch) ? undefined : this.sight.unitAt(touch);
    const from = held ? held.stand?.at : this.#onGhost(touch) && ghost?.stand.at;
    // Any of the viewer's own can be picked up, so that one that may not move can say why.
    if (!from || !this.battle().canAct || (held && held.side !== this.battle().seat)) return null;
    if (held && held.id !== this.selected?.id) this.#choose(held.id);
    return this.#dragging((now) => {
      const to: Point = [now.at[0] + from[0] - touch.at[0], now.at[1] + from[1] - touch.at[1]];
      this.#place(this.#chargeOn(this.sight.unitAt(now)) ?? this.#moveTo(to));
    });
  }

  cancel(): void {
    if (this.thrower) this.thrower = null;
    else if (this.order) this.#drop();
    else [this.#chosen, this.studied] = [null, null];
  }

  /** Until the server has drawn the order that is set down, the ghost on show is an earlier one's. */
  #withGhost(deed: () => unknown): void {
    if (this.order) this.#intent.whenAnswered(deed);
    else deed();
  }

  #dragging(move: (touch: Touch) => void): Drag {
    this.dragging = true;
    const drop = (touch: Touch) => {
      if (this.dragging) move(touch);
      this.dragging = false;
    };
    return { move: (touch) => this.dragging && move(touch), drop, cancel: () => this.#drop() };
  }

  /** Whether a tap is the second on the same place, which confirms the first. */
  #repeats(order: Order | null, touch: Touch): boolean {
    const last = this.order;
    if (last?.type === 'charge') return order?.type === 'charge' && order.target === last.target;
    const near = !!last && distance(last.to, touch.at) <= touch.slop;
    return near || (touch.device !== 'keyboard' && this.#onGhost(touch));
  }

  #onGhost({ at, slop }: Touch): boolean {
    const figures = this.order ? (this.ghost?.figures ?? []) : [];
    return figures.some(({ pose: [x, y] }) => distance([x, y], at) < slop + 1.5);
  }

  /** Whether pointing at an enemy means a toss, because it can be fired at and cannot be charged. */
  #wouldFireAt(enemy: number): boolean {
    const { firing, charges = [] } = this.choices ?? {};
    const inSights = !!firing?.targets.some(({ unit }) => unit === enemy);
    return (
      inSights &&
      !!this.selected &&
      this.commands(this.selected) &&
      !charges.some(({ melee }) => melee?.target === enemy)
    );
  }

  #orderAt(touch: Touch, unit: UnitScene | undefined): Order | null {
    if (!this.moving) return null;
    if (!unit || touch.shift) return this.#moveTo(touch.at);
    const shelter = this.choices?.shelters.find(
      ({ action }) => action?.type === 'shelter' && action.square === unit.id,
    );
    return shelter && !unit.ready ? this.#moveTo(shelter.stand.at) : this.#chargeOn(unit);
  }

  #chargeOn(enemy: UnitScene | undefined): Order | null {
    const unit = this.selected;
    if (!unit || !enemy || unit.waiting || enemy.side === unit.side) return null;
    return { type: 'charge', unit: unit.id, target: enemy.id, formation: this.#formation };
  }

  #moveTo(to: Point): Order | null {
    const unit = this.selected?.id;
    return unit === undefined
      ? null
      : { type: 'move', unit, to, via: this.#via, facing: this.#facing, formation: this.#formation };
  }

  #orderFor(action: Action): Order | null {
    if (action.type === 'charge') return action;
    const { units } = this.battle().scene;
    if (action.type === 'shelter') {
      const to = units[action.square]?.ground?.at;
      return to ? { type: 'move', unit: action.unit, to } : null;
    }
    if (action.type !== 'move' && action.type !== 'deploy') return null;
    const { unit, facing, formation } = action;
    const path = action.type === 'move' ? action.path : [action.at];
    const to = path.at(-1) ?? units[unit]?.stand?.at;
    return to ? { type: 'move', unit, to, via: path.slice(0, -1), facing, formation } : null;
  }

  /** Sets the ghost down again with the facing and formation as they now are: where it is, or else on the spot. */
  #replace(to = this.order?.type === 'move' ? this.order.to : this.selected?.stand?.at): void {
    if (to) this.#place(this.#moveTo(to));
  }

  #place(order: Order | null): void {
    this.order = order;
    this.#ask(order);
  }

  #ask(order: Order | null): void {
    if (order) this.#intent.ask(order);
    else this.#intent.clear();
  }

  #choose(unit: number | undefined): void {
    this.#drop();
    [this.#chosen, this.thrower] = [unit, null];
  }

  #drop(): void {
    [this.#formation, this.#facing, this.#via, this.dragging] = [undefined, undefined, [], false];
    this.#place(null);
  }
}
