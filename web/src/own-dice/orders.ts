import type { LogLine, Span, Text } from '../wire/protocol';

/** Something for a person to do on the real table. */
export interface Order {
  key: string;
  /** The entry of the journal that it comes from. */
  entry: number;
  /** How many lines of the log come before it. */
  place: number;
  kind: 'set_out' | 'order' | 'put_back';
  /** What to do, and what to check it by. */
  what: Text;
  detail: Text;
  /** Whether a figure must be handled, which takes more than a glance before the next die. */
  handled: boolean;
}

/** Orders that were logged with no `handling` are known by their measurements. */
const isTaped = (text: Text): boolean =>
  text.some((span) => (typeof span === 'string' ? span.includes('°') : 'inches' in span));

export const firstName = (text: Text) =>
  text.find((span): span is Extract<Span, { name: string }> => typeof span === 'object' && 'name' in span);

/** A text's first sentence, and the rest. */
function parted(text: Text): Pick<Order, 'what' | 'detail'> {
  const at = text.findIndex((span) => typeof span === 'string' && span.includes('. '));
  const words = text[at];
  if (typeof words !== 'string') return { what: text, detail: [] };
  const stop = words.indexOf('. ');
  return {
    what: [...text.slice(0, at), words.slice(0, stop)],
    detail: [words.slice(stop + 2), ...text.slice(at + 1), '.'],
  };
}

/** All that a game has asked of a real table that was set out as it stood after entry `from`, in order. */
export function ordersIn(log: readonly LogLine[], from: number): Order[] {
  const what = ['Set out your table as the map shows'];
  const place = log.findLastIndex(({ entry }) => entry <= from) + 1;
  const orders: Order[] = [
    { key: 'set_out', entry: from, place, kind: 'set_out', what, detail: [], handled: true },
  ];
  for (const [place, { entry, text, order, handling, undone }] of log.entries()) {
    // A second undo starts from the table that the first one left, so the first one's orders still stand.
    const kind = handling === 'put_back' ? handling : 'order';
    if (!order || entry <= from || (undone && kind === 'order')) continue;
    const key = `${entry}.${orders.length - 1 - orders.findLastIndex((order) => order.entry !== entry)}`;
    orders.push({ key, entry, place, kind, handled: !!handling || isTaped(text), ...parted(text) });
  }
  return orders;
}

/** The lines that tell what has happened on the real table, without those that only repeat one of `orders`. */
export function toldBefore(log: readonly LogLine[], orders: readonly Order[], inHand?: Order): LogLine[] {
  const moves = orders.filter(({ kind, handled }) => kind === 'order' && handled);
  return log.slice(0, inHand?.place).filter(({ entry, order, undone, weight }, place) => {
    const repeats = moves.some((move) => move.entry === entry && move.place === place - 1);
    return !order && !undone && (weight === 'major' || (weight === 'plain' && !repeats));
  });
}
