import { Hand, type QueryIn } from '../../table/hand.svelte';
import type { Action } from '../../table/pieces';
import type { Point } from '../../table/plane';
import type { Types } from './wire';

type Query = QueryIn<Types>;

/** The table's hand, which also knows which of its moves a piece is to make. */
export class HomebrewHand extends Hand<Types> {
  #wished = $state<string>();

  /** With none, it is the first that gets there. */
  get move(): string | undefined {
    return this.selected?.moves.find((name) => name === this.#wished);
  }

  set move(name: string | undefined) {
    this.unpin();
    this.#wished = name;
  }

  override reset(): void {
    this.#wished = undefined;
    super.reset();
  }

  override verb(action: Action): string {
    return 'action' in action && typeof action.action === 'string' ? action.action : super.verb(action);
  }

  protected override get subject(): Query | null {
    return this.#ofThatMove(super.subject);
  }

  protected override dragTo(to: Point, facing?: number): Query | null {
    return this.#ofThatMove(super.dragTo(to, facing));
  }

  #ofThatMove(query: Query | null): Query | null {
    return query?.type === 'select' || query?.type === 'drag' ? { ...query, action: this.move } : query;
  }
}
