import { expect, test } from 'vitest';
import type { LogLine, Text } from '../wire/protocol';
import { ordersIn, toldBefore } from './orders';

const line = (entry: number, text: Text, rest: Partial<LogLine> = {}): LogLine => ({
  entry,
  text,
  rule: null,
  weight: 'plain',
  undone: false,
  order: true,
  ...rest,
});
const thok = { name: 'St. Thok', side: 1 } as const;
const rush: Text = [
  thok,
  ': rush ',
  { inches: 6 },
  ' to the left. It ends ',
  { inches: 2 },
  ' from your edge',
];

test('an order is parted from its check, and only one with a measurement needs the tape', () => {
  const [, move, lob] = ordersIn([
    line(3, rush),
    line(3, ['Told.'], { order: false }),
    line(4, [thok, ': lob']),
  ]);
  expect(move).toMatchObject({
    what: [thok, ': rush ', { inches: 6 }, ' to the left'],
    detail: ['It ends ', { inches: 2 }, ' from your edge', '.'],
    taped: true,
  });
  expect(lob).toMatchObject({ what: [thok, ': lob'], detail: [], taped: false });
});

test('orders from one entry are ticked apart', () => {
  const keys = ordersIn([line(3, rush), line(3, rush), line(4, rush)]).map(({ key }) => key);
  expect(new Set(keys).size).toBe(4);
});

test('an undo replaces the moves that it took back with one order to put the figures back', () => {
  const note = line(6, ['Taken back.'], { order: false });
  const moves = [line(3, rush, { undone: true }), line(4, rush, { undone: true })];
  expect(ordersIn([...moves, note]).slice(1)).toMatchObject([
    { entry: 6, what: ['Put ', thok, ' back, as the map shows'] },
  ]);
  expect(ordersIn([line(3, [thok, ': lob'], { undone: true }), note])).toHaveLength(1);
});

test('what led to an order is told with it, and neither its echo nor what is still to come', () => {
  const told = (entry: number, words: string) => line(entry, [words], { order: false });
  const log = [told(3, 'Struck.'), line(3, rush), told(3, 'He backs off.'), told(4, 'A lob.')];
  const orders = ordersIn(log);
  const words = (lines: LogLine[]) => lines.flatMap(({ text }) => text);
  expect(words(toldBefore(log, orders, orders[1]))).toEqual(['Struck.']);
  expect(words(toldBefore(log, orders))).toEqual(['Struck.', 'A lob.']);
});
