import type { Stop } from '../../table/cursor.svelte';
import type { Drag, GestureHandler, Touch } from '../../table/gestures';
import { bounds, distance, type Point } from '../../table/plane';
import type { Bench } from '../bench.svelte';
import {
  dotted,
  isWithin,
  listOf,
  tableOf,
  valueAt,
  without,
  withValue,
  type Content,
  type Path,
} from '../content';
import type { AnyScenario, Thing, Ware } from '../kit';
import {
  handlesOf,
  middleOf,
  opposite,
  outlineOf,
  reshaped,
  slid,
  snapped,
  thingAt,
  type Handle,
} from './shapes';
import { terrainIn } from './things';

/** What the next tap on the table puts down. */
interface Held {
  label: string;
  put(at: Point, gesture: object): void;
}

/** The editor's hand: what is selected, and what each gesture does to the file. */
export class EditorHand implements GestureHandler {
  held = $state.raw<Held | null>(null);
  hovered = $state.raw<Thing | null>(null);
  /** What the keyboard has picked up, which then follows its cursor. */
  carried = $state.raw<Drag | null>(null);
  #selected = $state<string | null>(null);

  constructor(
    private readonly bench: Bench,
    /** Inches to a pixel. */
    private readonly pixel: () => number,
  ) {}

  readonly table = $derived.by(() => valueAt(this.bench.drawn, ['table']) as AnyScenario['table']);
  readonly things = $derived.by(() => {
    const { kit, drawn, entries } = this.bench;
    return [...(kit?.things(drawn as never, entries as never) ?? []), ...terrainIn(drawn as never)];
  });
  readonly selected = $derived(this.things.find(({ path }) => dotted(path) === this.#selected) ?? null);
  readonly handles = $derived.by(() =>
    this.selected ? handlesOf(this.selected.shape, this.table, this.pixel()) : [],
  );
  readonly flawed = $derived.by(() => this.thingWith(this.bench.flaw?.path ?? ''));

  /** The selected thing's knobs come straight after it. */
  readonly stops: Stop[] = $derived(
    this.things.flatMap((thing) => {
      const at = middleOf(thing.shape);
      return at ? [{ at, label: thing.label }, ...(thing === this.selected ? this.handles : [])] : [];
    }),
  );

  thingWith(path: string): Thing | null {
    return this.things.find((thing) => isWithin(path, dotted(thing.path))) ?? null;
  }

  select(path: Path | null): void {
    this.#selected = path && dotted(path);
  }

  point(touch: Touch | null): void {
    if (touch) this.carried?.move(touch);
    this.hovered = touch && !this.held && !this.carried ? (this.#thingAt(touch) ?? null) : null;
  }

  tap(touch: Touch): void {
    if (this.held) return this.putDown(touch.at, touch.shift);
    if (this.carried) {
      this.carried.drop(touch);
      this.carried = null;
      return;
    }
    const [handle, thing] = [this.#handleAt(touch), this.#thingAt(touch)];
    if (touch.device === 'keyboard' && (handle || (thing && thing === this.selected)))
      this.carried = this.grab(touch);
    else if (!handle) this.select(thing?.path ?? null);
  }

  grab(from: Touch): Drag | null {
    if (this.held) return null;
    const handle = this.#handleAt(from);
    const thing = handle ? this.selected : this.#thingAt(from);
    if (!thing) return null;
    this.select(thing.path);
    this.hovered = null;

    const { bench, table } = this;
    const before = bench.content;
    const drag: Drag = {
      move: ({ at, shift, slop, device }) => {
        // The keyboard's cursor has steps of its own.
        const fine = shift || device === 'keyboard';
        const by: Point = [at[0] - from.at[0], at[1] - from.at[1]];
        bench.change(
          handle?.pull(before, at, fine, slop) ?? slid(before, thing.shape, by, table, fine ? 0.05 : 0.25),
          drag,
        );
      },
      drop: (touch) => drag.move(touch),
      cancel: () => bench.change(before, drag),
    };
    return drag;
  }

  cancel(): void {
    if (!this.held && !this.carried) this.select(null);
    this.carried?.cancel();
    [this.held, this.carried] = [null, null];
  }

  #thingAt({ at, slop, device }: Touch): Thing | undefined {
    const isAtCursor = ({ shape }: Thing) => distance(middleOf(shape) ?? [NaN, NaN], at) < 0.01;
    return (
      (device === 'keyboard' ? this.things.find(isAtCursor) : undefined) ?? thingAt(this.things, at, slop)
    );
  }

  #handleAt({ at, slop }: Touch): Handle | undefined {
    const near = this.handles.filter((handle) => distance(handle.at, at) <= slop + 5 * this.pixel());
    return near.sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];
  }

  /** Takes something from the tray. */
  take({ label, goes, make }: Ware): void {
    this.held = {
      label,
      put: (at, gesture) => {
        const path = 'at' in goes ? goes.at : this.#endOf(goes.into);
        this.bench.set(path, make(at), gesture);
        this.select(path);
      },
    };
  }

  /** Takes a piece that is off the table. Of several alike, it takes one. */
  takeUp({ path, label, shape }: Thing): void {
    this.held = {
      label,
      put: (at, gesture) => {
        const { count = 1, ...entry } = tableOf(valueAt(this.bench.content, path));
        if (typeof count !== 'number' || count <= 1) return this.bench.set(shape.path, at, gesture);
        const own = this.#endOf(path.slice(0, -1));
        const fewer = withValue(this.bench.content, [...path, 'count'], count > 2 ? count - 1 : undefined);
        this.bench.change(withValue(fewer, own, { ...without(entry, this.#personal), at }), gesture);
        this.select(own);
      },
    };
  }

  /** Puts down what is held, wholly on the table. With `again` another of the same stays in hand. */
  putDown(at: Point, again = false): void {
    const gesture = {};
    this.held?.put(snapped(at, 0.5), gesture);
    const shape = this.selected?.shape;
    if (shape) {
      const { low, high } = bounds(outlineOf(shape));
      const over = (axis: 0 | 1, limit: number) =>
        Math.ceil(Math.max(-low[axis], 0) * 4) / 4 - Math.ceil(Math.max(high[axis] - limit, 0) * 4) / 4;
      const by: Point = [over(0, this.table.width), over(1, this.table.depth)];
      this.bench.change(slid(this.bench.content, shape, by, this.table, 0.01), gesture);
    }
    if (!again) this.held = null;
  }

  turn(degrees: number, factor = 1): void {
    if (this.selected) this.bench.change(reshaped(this.bench.content, this.selected.shape, degrees, factor));
  }

  remove(): void {
    if (this.selected) this.bench.set(this.selected.path, undefined);
    [this.#selected, this.hovered, this.carried] = [null, null, null];
  }

  /** Copies an entry of a list to beside itself, or to the same place as the other side sees it. */
  copy(where: 'beside' | 'opposite'): void {
    const { selected, bench, table } = this;
    if (typeof selected?.path.at(-1) !== 'number' || !selected) return;
    const list = selected.path.slice(0, -1);
    const changesSide = where === 'opposite' && list[0] === 'sides';
    const path = this.#endOf(changesSide ? list.with(1, 1 - Number(list[1])) : list);
    const entry = tableOf(valueAt(bench.content, selected.path));
    const gesture = {};
    // The first piece of an empty side needs its commander.
    const personal = path.at(-1) === 0 ? [] : this.#personal;
    // Two pieces of one name could not be told apart in the log.
    bench.set(path, list[0] === 'sides' ? without(entry, ['name', ...personal]) : entry, gesture);
    this.select(path);

    const shape = this.selected?.shape;
    if (!shape || !middleOf(shape)) return;
    const { low, high } = bounds(outlineOf(shape));
    const step = (high[0] - low[0] + 1) * (high[0] * 2 - low[0] + 1 > table.width ? -1 : 1);
    const asOriginal =
      shape.type === 'spot' && selected.shape.type === 'spot' && shape.facing && selected.shape.facing
        ? { ...shape, facing: { ...shape.facing, degrees: selected.shape.facing.degrees } }
        : shape;
    const moved: Content =
      where === 'opposite'
        ? opposite(bench.content, asOriginal, table)
        : slid(bench.content, shape, [step, 0], table, 0.25);
    bench.change(moved, gesture);
  }

  get #personal(): readonly string[] {
    return this.bench.kit?.personal ?? [];
  }

  #endOf(list: Path): Path {
    return [...list, listOf(valueAt(this.bench.content, list)).length];
  }
}
