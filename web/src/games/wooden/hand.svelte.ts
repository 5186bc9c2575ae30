import type { Touch } from '../../table/gestures';
import { Hand } from '../../table/hand.svelte';
import { middleOf } from '../../table/bases';
import { stands, suggestedBy } from '../../table/pieces';
import { distance, type Point } from '../../table/plane';
import { ahead } from './space';
import { Thrower } from './toss/thrower.svelte';
import type { Action, Battle, Choices, Formation, Move, Query, Types, UnitScene } from './wire';

/** The table's hand, which also forms a unit up, bends its march, and takes aim. */
export class WoodenHand extends Hand<Types> {
  thrower = $state.raw<Thrower | null>(null);
  /** The unit that the player chose, rather than had chosen for them, and wants a closer look at. */
  studied = $state<number | null>(null);
  /** The rest of the army is being set down where the server suggests. */
  deployingAll = $state(false);

  /** What has been said of the plan so far, which holds wherever it is next set down. */
  #manner = $state.raw<{ formation?: Formation; facing?: number; via?: Point[] }>({});

  constructor(play: () => Battle) {
    super(play, ({ standing, formation }) => [`${standing} standing, in ${formation}`]);
  }

  get choices(): Choices | null {
    return this.options.current?.answer.choices ?? null;
  }

  /** The charges, shelters and changes of formation that the selected unit can make now. */
  get moves(): Move[] {
    return this.options.current?.answer.moves ?? [];
  }

  get ghost(): Move | null {
    return this.intent.current?.answer.drag ?? null;
  }

  /** Why what the player is pointing at cannot be done, and where to say so. */
  get refusal() {
    const { question, answer } = this.intent.current ?? {};
    const aimed = question?.type === 'aim' ? this.play().scene.pieces[question.target] : this.selected;
    const at = answer?.refusal?.at ?? this.ghost?.to ?? (question?.type === 'drag' ? question.to : aimed?.at);
    return answer?.refusal && at ? { ...answer.refusal, at } : null;
  }

  get formation(): Formation | undefined {
    return this.ghost?.formation ?? this.#manner.formation ?? this.selected?.formation;
  }

  /** Only a plan has one, well ahead of its figures. */
  override get knob(): [Point, Point] | null {
    const pose = this.pin && this.ghost && this.pivoting;
    return pose && [pose.at, ahead(pose.at, pose.facing, Math.max(6, 54 * this.eye.pixel()))];
  }

  /** The enemy that a charge is being planned against, if the unit could toss at it instead. */
  get mark(): number | undefined {
    return this.choices?.firing?.targets.find(({ unit }) => unit === this.ghost?.melee?.target)?.unit;
  }

  override pick(unit: UnitScene): void {
    this.unpin();
    super.pick(unit);
    if (!unit.tap) this.studied = unit.id;
  }

  override queryOn(other: UnitScene): Query | null {
    const shelter = this.moves.find(({ action }) => action?.type === 'shelter' && action.square === other.id);
    if (shelter && !other.ready) return this.dragTo(shelter.to);
    const query = super.queryOn(other);
    return query?.type === 'aim' ? { ...query, formation: this.#manner.formation } : null;
  }

  /** Every move and charge is a plan. An enemy that can be fired at, and cannot be charged, means a toss. */
  override give(query: Query, touch?: Touch): void {
    if (query.type === 'aim' && this.#wouldFireAt(query.target)) this.takeAim(query.target);
    else this.hold(query, touch);
  }

  override consider(query: Query | null): void {
    super.consider(query?.type === 'aim' && this.#wouldFireAt(query.target) ? null : query);
  }

  override cancel(): void {
    if (this.thrower) this.thrower = null;
    else super.cancel();
  }

  override unpin(): void {
    super.unpin();
    this.#manner = {};
  }

  /** Kneels behind the selected unit. */
  takeAim(target = this.mark): void {
    const [firing, unit] = [this.choices?.firing, this.selected];
    if (!firing || !unit || !this.commands(unit)) return;
    this.unpin();
    this.thrower = new Thrower(this.play(), unit.id, firing, target);
  }

  reform(formation: Formation): void {
    this.#manner = { ...this.#manner, formation };
    const plan = this.pin?.query;
    if (plan?.type === 'aim') return this.hold({ ...plan, formation });
    const marches = this.choices?.reaches.some((reach) => reach.formation === formation && reach.distance);
    this.#replace(plan?.type === 'drag' && (marches || !this.selected?.at) ? plan.to : this.selected?.at);
  }

  /** Ends the first baton at the ghost, so that the next place chosen is reached round a corner. */
  bend(): void {
    this.withPlan(() => {
      if (!this.ghost || this.pin?.query.type !== 'drag') return;
      this.#manner = { ...this.#manner, via: [...(this.#manner.via ?? []), this.ghost.to] };
      this.#replace(this.ghost.to);
    });
  }

  /** Shows an action on the floor, ready to confirm: a ghost for a move or a charge, an aim for a toss. */
  async suggest(action: Action): Promise<void> {
    if (action.type === 'special') return this.choose(suggestedBy(action).actor);
    if (action.type === 'finish') return;
    const { unit: piece } = action;
    this.choose(piece);
    const plan = this.#planOf(action);
    if (plan?.type === 'drag')
      this.#manner = { facing: plan.facing, formation: plan.formation, via: plan.via };
    if (plan) return this.hold(plan);
    if (action.type !== 'toss') return;
    const firing = (await this.play().preview({ type: 'select', piece }))?.choices?.firing;
    if (firing && this.selected?.id === piece)
      this.thrower = new Thrower(this.play(), piece, firing, action.aim);
  }

  /** Shows an action while its button is pointed at, and with null the plan again. */
  glance(action: Action | null): void {
    const query = (action && this.#planOf(action)) ?? this.pin?.query;
    if (query) this.intent.ask(query);
    else this.intent.clear();
  }

  /** The question whose answer is this action, if it is one that has a ghost. */
  #planOf(action: Action): Query | null {
    const { pieces } = this.play().scene;
    if (action.type === 'charge')
      return { type: 'aim', piece: action.unit, target: action.target, formation: action.formation };
    const square = action.type === 'shelter' && pieces[action.square];
    if (square && stands(square)) return { type: 'drag', piece: action.unit, to: middleOf(square) };
    if (action.type !== 'move' && action.type !== 'deploy') return null;
    const { unit: piece, facing, formation } = action;
    const path = action.type === 'move' ? action.path : [action.at];
    const to = path.at(-1) ?? pieces[piece]?.at;
    return to ? { type: 'drag', piece, to, via: path.slice(0, -1), facing, formation } : null;
  }

  /** A plan stays, even if it is refused, until it is made or given up. */
  protected override get isPlanned(): boolean {
    return true;
  }

  protected override leavePlan(): void {}

  /** Picking up the unit that is already in hand keeps what has been said of its plan. */
  protected override choose(piece: number | null | undefined): void {
    const manner = piece !== undefined && piece === this.selected?.id ? this.#manner : {};
    super.choose(piece);
    [this.#manner, this.thrower] = [manner, null];
    if (typeof piece !== 'number') this.studied = null;
  }

  protected override dragTo(to: Point, facing?: number): Query | null {
    if (facing !== undefined) this.#manner = { ...this.#manner, facing };
    return this.selected ? { type: 'drag', piece: this.selected.id, to, ...this.#manner } : null;
  }

  protected override isOnGhost({ at, slop }: Touch): boolean {
    return !!this.pin && !!this.ghost?.figures.some(({ pose: [x, y] }) => distance([x, y], at) < slop + 1.5);
  }

  #wouldFireAt(enemy: number): boolean {
    const inSights = !!this.choices?.firing?.targets.some(({ unit }) => unit === enemy);
    return (
      inSights && this.commands(this.selected) && !this.moves.some(({ melee }) => melee?.target === enemy)
    );
  }

  #replace(to: Point | null | undefined): void {
    const plan = to && this.dragTo(to);
    if (!plan) return;
    this.pin = null;
    this.hold(plan);
  }
}
