import { untrack } from 'svelte';
import { Latest } from '../play/latest.svelte';
import type { Session } from '../play/session.svelte';
import type { Scene } from '../table/pieces';
import { isStanding, type OnTable } from '../umpire/kit';
import { firstName, type Order } from './orders';

/** A piece where an order leaves it, or takes it from, and where it was before. */
export interface Moved {
  piece: OnTable;
  from?: OnTable;
}

/** Follows the pieces that an order moves, as the journal has them. Call it while a component starts. */
export function movedBy(session: Session, order: () => Order | undefined): () => Moved[] {
  async function standingAt(entry: number): Promise<OnTable[]> {
    const { after } = await session.routes.frame(null, entry);
    return session.umpire.kit?.pieces(after.scene as Scene).filter(isStanding) ?? [];
  }

  async function find({ entry, kind, what, handled }: Order): Promise<Moved[]> {
    if (!handled) return [];
    if (kind === 'set_out') return (await standingAt(entry)).map((piece) => ({ piece }));
    const [now, before] = await Promise.all([standingAt(entry), standingAt(entry - 1)]);
    // An order is about the first piece that it names. A name may have its side's after it.
    const { name, side } = firstName(what) ?? {};
    const sides = session.summary.sides;
    const isMeant = (piece: OnTable) =>
      piece.side === side && (name === piece.name || name === `${piece.name} (${sides[piece.side ?? 0]})`);
    const [piece, from] = [now.find(isMeant), before.find(isMeant)];
    return piece ? [{ piece, from }] : from ? [{ piece: from }] : [];
  }

  const found = new Latest((order: Order) => find(order).catch(() => null));
  const key = $derived(session.umpire.kit && order() && `${order()?.entry} ${order()?.key}`);
  $effect(() => {
    found.clear();
    const asked = key && untrack(order);
    if (asked) found.ask(asked);
  });
  return () => found.current?.answer ?? [];
}
