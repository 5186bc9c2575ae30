import { untrack } from 'svelte';
import { Latest } from '../../play/latest.svelte';
import type { ChoiceOf, SpecialAction, SpecialOrder, SpecialPick } from '../../wire/tabletop';
import { middleOf } from '../bases';
import { isPlaced, pieceOf, type Action, type Preview, type Scene } from '../pieces';
import type { Point } from '../plane';

export type Choice = ChoiceOf<Action>;

/** As much of a `Play` as choosing needs, so that a battle with no table can give it too. */
export interface Asker {
  readonly scene: Scene;
  readonly canAct: boolean;
  /** Changes whenever the player has sent something. */
  readonly sent: number;
  preview(query: { type: 'special' } & SpecialOrder): Promise<Preview | null>;
  act(action: Action): Promise<boolean>;
}

const QUESTION: SpecialOrder = { with: [] };

export const isSamePick = (a: SpecialPick | undefined, b: SpecialPick | undefined): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

const longer = (order: SpecialOrder, pick: SpecialPick) => ({ ...order, with: [...order.with, pick] });

/** Builds a special rule's action, or the answer to its question, one pick at a time. The server judges each. */
export class Picker {
  /** Whether the pick that is being tried stays on show: a finger's first tap, or a refusal that is to be read. */
  isHeld = $state(false);

  readonly #step = new Latest<SpecialOrder, Preview>((order) => this.#ask(order));
  readonly #trial = new Latest<SpecialOrder, Preview>((order) => this.#ask(order));
  #begun = $state.raw<{ order: SpecialOrder; sent: number; turn: number } | null>(null);

  constructor(private readonly play: () => Asker) {}

  /** Keeps up with the game. Call it once, as a page is made. */
  attend(): void {
    const scene = $derived(this.scene);
    const order = $derived(this.order);
    $effect(() => {
      void [scene, order];
      untrack(() => {
        this.drop();
        this.#step.clear();
        if (order) this.#step.ask(order);
      });
    });
  }

  get scene(): Scene {
    return this.play().scene;
  }

  /** The order as far as it has been chosen, or null if nothing is being chosen. */
  get order(): SpecialOrder | null {
    const [{ canAct, sent, scene }, begun] = [this.play(), this.#begun];
    if (!scene.special || !canAct) return null;
    // A team-mate's move leaves an order in hand, so long as it is still on offer in this turn.
    if (begun?.sent === sent && begun.turn === scene.turn && this.#isOnOffer(begun.order)) return begun.order;
    return scene.special.is_asked ? QUESTION : null;
  }

  /** The piece whose action it is. */
  get actor(): number | undefined {
    return this.order?.action === undefined ? undefined : Number(this.order.with[0]);
  }

  /** What the server says of the order so far. */
  get preview(): Preview | undefined {
    const { current } = this.#step;
    return current?.question === this.order ? current.answer : undefined;
  }

  get wants() {
    return this.preview?.choosing?.wants ?? null;
  }

  get choices(): Choice[] {
    return this.preview?.choosing?.choices ?? [];
  }

  /** The places that are listed, when a place is wanted. */
  get spots(): Point[] {
    return this.choices.map(({ pick }) => pick).filter((pick) => Array.isArray(pick));
  }

  /** The pick that is pointed at, and what would come of it. */
  get tried(): { pick: SpecialPick; preview: Preview } | undefined {
    const { current } = this.#trial;
    const pick = current?.question.with.at(-1);
    return current && pick !== undefined && this.order ? { pick, preview: current.answer } : undefined;
  }

  /** The actions that a piece can begin now. */
  actionsOf({ id }: { id: number }): SpecialAction[] {
    const { canAct, scene } = this.play();
    return (
      (canAct && !this.order && scene.special?.actions.filter(({ pieces }) => pieces.includes(id))) || []
    );
  }

  /** The choice that a piece is, if it may be picked now. */
  choiceOf({ id }: { id: number }): Choice | undefined {
    return this.wants === 'piece' ? this.choices.find(({ pick }) => pick === id) : undefined;
  }

  /** Where a pick is on the table, if it is anywhere. */
  placeOf(pick: SpecialPick): Point | undefined {
    if (Array.isArray(pick)) return pick;
    const piece = this.wants === 'piece' ? pieceOf(this.scene, Number(pick)) : undefined;
    return isPlaced(piece) ? middleOf(piece) : undefined;
  }

  begin(action: string, piece: number): void {
    this.#goOn({ action, with: [piece] });
  }

  /** Keys and taps can come before the choices do. */
  whenReady(deed: () => void): void {
    this.#step.whenAnswered(deed);
  }

  /** Shows what a pick would do, and with `holds` keeps that on show. */
  consider(pick: SpecialPick, holds = false): void {
    if (!this.order) return;
    this.isHeld = holds;
    this.#trial.ask(longer(this.order, pick));
  }

  /** Stops showing it. */
  drop(): void {
    this.isHeld = false;
    this.#trial.clear();
  }

  /** Makes a pick, and sends the order if that makes it whole. If it is refused, the reason stays on show. */
  async take(pick: SpecialPick): Promise<void> {
    const { order, scene } = this;
    if (!order) return;
    const listed = this.choices.find((choice) => isSamePick(choice.pick, pick));
    const answer = listed ? { ...listed, refusal: null } : await this.#ask(longer(order, pick));
    if (!answer || order !== this.order || scene !== this.scene) return;
    if (answer.action) await this.play().act(answer.action);
    else if (answer.refusal) this.consider(pick, true);
    else this.#goOn(longer(order, pick));
  }

  /** Picks a piece from a list of them all, if a piece is what is wanted. */
  takePiece({ id }: { id: number }): void {
    this.whenReady(() => this.wants === 'piece' && void this.take(id));
  }

  /** Sends the order as it stands: a whole action, or a question that is declined. */
  confirm(): void {
    const action = this.preview?.action;
    if (action) void this.play().act(action);
  }

  /** Lets go of what is held, or else of the last pick. */
  back(): void {
    const { order } = this;
    if (this.isHeld) this.drop();
    else if (order && order.with.length > 1) this.#goOn({ ...order, with: order.with.slice(0, -1) });
    else this.cancel();
  }

  cancel(): void {
    this.#begun = null;
  }

  #goOn(order: SpecialOrder): void {
    this.#begun = { order, sent: this.play().sent, turn: this.scene.turn };
  }

  #isOnOffer({ action, with: [piece] }: SpecialOrder): boolean {
    const { actions = [], is_asked: isAsked = false } = this.scene.special ?? {};
    if (action === undefined) return isAsked;
    return actions.some(({ name, pieces }) => name === action && pieces.includes(Number(piece)));
  }

  #ask(order: SpecialOrder): Promise<Preview | null> {
    return this.play().preview({ type: 'special', ...order });
  }
}
