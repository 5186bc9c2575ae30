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
  /** Whether it needs a tape, and so more than a glance before the next die. */
  taped: boolean;
}

const SET_OUT: Order = {
  key: 'set_out',
  entry: 0,
  place: 0,
  kind: 'set_out',
  what: ['Set out your table as the map shows'],
  detail: [],
  taped: true,
};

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

function putBack(entry: number, place: number, undone: readonly LogLine[]): Order[] {
  const moved = undone.flatMap(({ order, text }) => (order && isTaped(text) ? (firstName(text) ?? []) : []));
  const names = [...new Map(moved.map((span) => [span.name, span])).values()];
  const list = names.flatMap((name, i) => (i ? [i === names.length - 1 ? ' and ' : ', ', name] : [name]));
  const what = ['Put ', ...list, ' back, as the map shows'];
  const detail = ['The undo took back their orders.'];
  return names.length ? [{ key: `${entry}`, entry, place, kind: 'put_back', what, detail, taped: true }] : [];
}

/** All that a game has asked of the real table, in order. */
export function ordersIn(log: readonly LogLine[]): Order[] {
  const orders = [SET_OUT];
  let undone: LogLine[] = [];
  for (const [place, line] of log.entries()) {
    const { entry, text } = line;
    if (line.undone) {
      undone.push(line);
      continue;
    }
    orders.push(...putBack(entry, place, undone));
    undone = [];
    if (!line.order) continue;
    const key = `${entry}.${orders.length - 1 - orders.findLastIndex((order) => order.entry !== entry)}`;
    orders.push({ key, entry, place, kind: 'order', taped: isTaped(text), ...parted(text) });
  }
  return orders;
}

/** The lines that tell what has happened on the real table, without those that only repeat one of `orders`. */
export function toldBefore(log: readonly LogLine[], orders: readonly Order[], inHand?: Order): LogLine[] {
  const moves = orders.filter(({ kind, taped }) => kind === 'order' && taped);
  return log.slice(0, inHand?.place).filter(({ entry, order, undone, weight }, place) => {
    const repeats = moves.some((move) => move.entry === entry && move.place < place);
    return !order && !undone && (weight === 'major' || (weight === 'plain' && !repeats));
  });
}
