import { untrack } from 'svelte';
import { Latest } from '../play/latest.svelte';
import type { Session } from '../play/session.svelte';
import type { Scene } from '../table/pieces';
import { isStanding, type OnTable } from '../umpire/kit';
import { firstName, type Order } from './orders';

/** A piece where an order leaves it, and where it was before. */
export interface Moved {
  piece: OnTable;
  from?: OnTable;
}

/** Follows the pieces that an order moves, as the journal has them. Call it while a component starts. */
export function movedBy(session: Session, order: () => Order | undefined): () => Moved[] {
  async function standingAt(entry: number): Promise<OnTable[]> {
    const { after } = await session.routes.frame(session.viewer, entry);
    return session.umpire.kit?.pieces(after.scene as Scene).filter(isStanding) ?? [];
  }

  async function find({ entry, kind, what }: Order): Promise<Moved[]> {
    const [now, before] = await Promise.all([standingAt(entry), entry ? standingAt(entry - 1) : []]);
    const moved = now
      .map((piece) => ({ piece, from: before.find(({ key }) => key === piece.key) }))
      .filter(({ piece, from }) => JSON.stringify(piece.body.pose) !== JSON.stringify(from?.body.pose));
    if (kind !== 'order' || moved.length < 2) return moved;
    // One action may deploy a whole army, with an order for each unit. A name may have its side's after it.
    const name = firstName(what)?.name;
    return moved.filter(({ piece }) => name === piece.name || name?.startsWith(`${piece.name} (`));
  }

  const found = new Latest((order: Order) => find(order).catch(() => null));
  const key = $derived(session.umpire.kit && order()?.key);
  $effect(() => {
    found.clear();
    const asked = key && untrack(order);
    if (asked) found.ask(asked);
  });
  return () => found.current?.answer ?? [];
}
