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

test('an order is parted from its check, and only one that handles a figure holds up the dice', () => {
  const removal = line(4, ['Take ', thok, ' off the table'], { handling: 'move' });
  const log = [line(3, rush), line(3, ['Told.'], { order: false }), line(4, [thok, ': lob']), removal];
  const [, move, lob, death] = ordersIn(log, 0);
  expect(move).toMatchObject({
    what: [thok, ': rush ', { inches: 6 }, ' to the left'],
    detail: ['It ends ', { inches: 2 }, ' from your edge', '.'],
    handled: true,
  });
  expect(lob).toMatchObject({ what: [thok, ': lob'], detail: [], handled: false });
  expect(death?.handled).toBe(true);
});

test('orders from one entry are ticked apart', () => {
  const keys = ordersIn([line(3, rush), line(3, rush), line(4, rush)], 0).map(({ key }) => key);
  expect(new Set(keys).size).toBe(4);
});

test('a table that is set out part-way through is given no order from before', () => {
  expect(ordersIn([line(3, rush), line(4, rush), line(5, rush)], 4)).toMatchObject([
    { kind: 'set_out', entry: 4, place: 2 },
    { kind: 'order', entry: 5 },
  ]);
});

test('an undo strikes out moves, but not the putting back of an earlier undo', () => {
  const back = (entry: number, undone: boolean) =>
    line(entry, ['Put ', thok, ' back'], { handling: 'put_back', undone });
  const log = [
    line(3, rush, { undone: true }),
    line(4, rush, { undone: true }),
    back(5, true),
    back(6, false),
  ];
  expect(ordersIn(log, 0).map(({ entry }) => entry)).toEqual([0, 5, 6]);
});

test('what led to an order is told with it, and neither its echo nor what is still to come', () => {
  const told = (entry: number, words: string) => line(entry, [words], { order: false });
  const log = [told(3, 'Struck.'), line(3, rush), told(3, 'He backs off.'), told(4, 'A lob.')];
  const orders = ordersIn(log, 0);
  const words = (lines: LogLine[]) => lines.flatMap(({ text }) => text);
  expect(words(toldBefore(log, orders, orders[1]))).toEqual(['Struck.']);
  expect(words(toldBefore(log, orders))).toEqual(['Struck.', 'A lob.']);
});
