<!-- @component A scenario on its table, with the tray and the forms beside it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { length } from '../../app/settings.svelte';
  import Choice from '../../design/Choice.svelte';
  import Callout from '../../table/Callout.svelte';
  import type { KeyHelp } from '../../table/KeysDialog.svelte';
  import { bounds, pixelIn } from '../../table/plane';
  import Reach from '../../table/Reach.svelte';
  import Table from '../../table/Table.svelte';
  import type { Feature } from '../../table/terrain/feature';
  import { useBench } from '../bench.svelte';
  import { dotted, same, tableOf, valueAt } from '../content';
  import Fields from '../form/Fields.svelte';
  import FlawNote from '../form/FlawNote.svelte';
  import type { Kit } from '../kit';
  import { keysOf, schemaAt, shapeOf } from '../schema';
  import Tabs from '../Tabs.svelte';
  import { EditorHand } from './hand.svelte';
  import Inspector from './Inspector.svelte';
  import Knobs from './Knobs.svelte';
  import { middleOf, onTable, outlineOf } from './shapes';
  import Things from './Things.svelte';
  import { featuresIn } from './things';
  import Tray from './Tray.svelte';

  let { kit }: { kit: Kit } = $props();
  const bench = useBench();

  let table = $state<Table>();
  let stage: HTMLElement;
  const hand = new EditorHand(bench, () => 1 / (table?.camera.scale ?? 1));
  const scenario = $derived(bench.drawn as never);
  const scene = $derived((bench.opening?.scene ?? null) as never);
  // Only the server knows what else there is, such as what a seed scatters. It lists the file's own features first.
  const terrain = $derived.by(() => {
    const [own, all] = [featuresIn(scenario), (bench.opening?.terrain ?? []) as Feature[]];
    return own.every(({ outline }, i) => same(outline, all[i]?.outline)) && 'random_field' in bench.drawn
      ? all
      : own;
  });

  const TABS = [
    { value: 'add', label: 'Add' },
    { value: 'sides', label: 'Sides' },
    { value: 'battle', label: 'Battle' },
  ] as const;
  let tab = $state<(typeof TABS)[number]['value']>('add');
  let side = $state(0);

  const COUNTERS = ['tokens', 'counters'];

  /** The keys that are edited elsewhere: in the bar above, in another tab, or on the table. */
  const elsewhere = [
    'game',
    'name',
    'rules',
    'army',
    'tokens',
    ...keysOf(bench.schema).filter((key) => shapeOf(schemaAt(bench.schema, [key])) === 'list'),
  ];

  $effect.pre(() => {
    const path = bench.sought?.path;
    if (path === undefined) return;
    untrack(() => {
      const [first, second] = path.split('.');
      hand.select(hand.thingWith(path)?.path ?? null);
      tab = first === 'sides' ? 'sides' : 'battle';
      if (first === 'sides') side = Number(second ?? 0);
    });
  });

  const KEYS: KeyHelp[] = [
    [['Enter'], 'Select; again to pick up a thing or a corner; again to put it down'],
    [['R'], 'Turn it clockwise, or with Shift the other way'],
    [['C'], 'Copy it'],
    [['Delete'], 'Remove it'],
  ];

  function onkeydown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || hand.carried) return;
    if (!(event.target instanceof Element && event.target.matches('[role=application]'))) return;
    const key = event.key.toLowerCase();
    if (key === 'r') hand.turn(event.shiftKey ? -15 : 15);
    else if (key === 'c') hand.copy('beside');
    else if (key === 'delete' || key === 'backspace') hand.remove();
  }

  const toTable = () => stage.querySelector<HTMLElement>('[role=application]')?.focus();

  function ondrop(event: DragEvent) {
    if (!hand.held || !table) return;
    event.preventDefault();
    hand.putDown(onTable(table.camera.toTable(pixelIn(stage, event)), hand.table));
  }

  const zones = $derived(
    hand.things.filter(({ shape, picture }) => shape.type !== 'spot' && !(picture && 'terrain' in picture)),
  );
  const unplaced = $derived(hand.things.some(({ shape }) => shape.type === 'spot' && !shape.at));
  const place = $derived(hand.selected && middleOf(hand.selected.shape));
</script>

<svelte:window {onkeydown} />

{#snippet backdrop()}{#if kit.Backdrop}<kit.Backdrop {scenario} />{/if}{/snippet}

<div class="editor">
  <div
    class="stage"
    role="presentation"
    bind:this={stage}
    ondragover={(event) => hand.held && event.preventDefault()}
    {ondrop}
  >
    <Table
      bind:this={table}
      {...hand.table}
      {terrain}
      picture={bench.opening?.pictures['table']}
      ground={kit.ground?.(scene)}
      backdrop={kit.Backdrop && backdrop}
      hands={hand}
      stops={hand.stops}
      keys={KEYS}
      pointer={hand.held ? 'copy' : hand.hovered ? 'grab' : 'default'}
    >
      {#snippet marks()}
        {#each zones as { path, shape, side } (dotted(path))}
          <Reach
            outline={outlineOf(shape)}
            colour={side === undefined ? '#ffd34d' : `var(--side-${side})`}
            tint={0.18}
            dashed
          />
        {/each}
      {/snippet}
      <!-- A piece stands on its outline, so that its figures stay in sight. -->
      <Knobs {hand} layer="outlines" />
      <kit.Pieces
        {scenario}
        {scene}
        entries={bench.entries as never}
        pictures={bench.opening?.pictures ?? {}}
      />
      <Knobs {hand} layer="knobs" />
      {#snippet notes()}
        {const wrong = $derived(hand.flawed ? outlineOf(hand.flawed.shape) : [])}
        {#if bench.flaw && wrong.length && !hand.held}
          {const { middle, low, high } = $derived(bounds(wrong))}
          {const clear = $derived(((high[1] - low[1]) / 2) * (table?.camera.scale ?? 1) + 12)}
          <Callout
            at={onTable(middle, hand.table)}
            above={clear + 34}
            below={clear}
            prefer="below"
            tone="refusal"
          >
            {bench.flaw.message}
          </Callout>
        {/if}
      {/snippet}
    </Table>
  </div>
  <p class={['hint clipped faint', { loud: hand.held || hand.carried }]} aria-live="polite">
    {#if hand.held}Choose a place for <bdi>{hand.held.label}</bdi>.
    {:else if hand.carried}Move it with the arrows. Enter puts it down, and Escape puts it back.
    {:else if hand.selected && place}<bdi>{hand.selected.label}</bdi>: {length(place[0])} across, {length(
        place[1],
      )} up
    {:else if unplaced}Pieces that their players deploy are listed under Sides.
    {:else}Drag anything to move it, or choose it to change it.{/if}
  </p>

  <aside class="paper" aria-label="Scenario">
    <Tabs
      label="Part of the scenario"
      options={TABS}
      value={hand.selected ? null : tab}
      onchoose={(chosen) => {
        tab = chosen;
        hand.select(null);
      }}
    />
    {#key hand.selected ? dotted(hand.selected.path) : tab}
      <div class="panel stack scroller">
        {#if hand.selected}
          <Inspector {hand} thing={hand.selected} ontake={toTable} />
        {:else if tab === 'add'}
          <Tray {hand} bind:side ontake={toTable} />
        {:else if tab === 'sides'}
          <Choice
            label="Side"
            options={[0, 1].map((value) => ({ value, label: bench.sideName(value) }))}
            bind:value={side}
          />
          {#key side}<div class="form">
              <Fields path={['sides', side]} except={['pieces', 'zone', 'flag']} />
            </div>{/key}
          <h2 class="eyebrow" data-path="sides.{side}.pieces">What it has</h2>
          <p role="status">{kit.sumUp?.(scenario, bench.entries as never, side)}</p>
          {#if bench.flaw?.path === `sides.${side}.pieces`}<FlawNote flaw={bench.flaw} />{/if}
          <Things {hand} things={hand.things.filter((thing) => thing.side === side)} />
        {:else}
          {const neutral = $derived(hand.things.filter((thing) => thing.side === undefined))}
          <div class="form">
            <Fields path={[]} except={elsewhere} />
            {#if Object.keys(tableOf(valueAt(bench.content, COUNTERS))).length}
              <div class="boxed stack" data-path="tokens">
                <p class="caption">
                  This position has counters and marks of special rules. They go by the order of the pieces,
                  so clear them if you add or remove any.
                </p>
                <button type="button" class="button" onclick={() => bench.set(COUNTERS, undefined)}>
                  Clear counters and marks
                </button>
              </div>
            {/if}
          </div>
          {#if neutral.length}<h2 class="eyebrow">On the table</h2>
            <Things {hand} things={neutral} />{/if}
        {/if}
      </div>
    {/key}
  </aside>
</div>

<style>
  .editor {
    display: grid;
    grid-template: 'stage aside' minmax(0, 1fr) 'hint aside' auto / minmax(0, 1fr) 23rem;
    gap: 0 0.6rem;
    height: 100%;
    padding: 0 0.6rem;
  }
  .stage {
    grid-area: stage;
    min-height: 0;
  }
  .hint {
    grid-area: hint;
    padding: 0.15rem 0.5rem 0.3rem;
    font-size: 0.92rem;
    text-align: center;
  }
  .loud {
    color: var(--accent);
    font-weight: 700;
  }
  aside {
    display: grid;
    grid-area: aside;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    border-radius: var(--radius) var(--radius) 0 0;
  }
  .panel {
    gap: 0.6rem;
    padding: 0.6rem 0.8rem 1.2rem;
  }
  .form {
    margin: 0 -0.5rem;
  }
  @media (max-width: 760px) and (orientation: portrait) {
    .editor {
      grid-template: 'stage' minmax(0, 1.15fr) 'hint' auto 'aside' minmax(0, 1fr) / minmax(0, 1fr);
      padding: 0;
    }
  }
</style>
