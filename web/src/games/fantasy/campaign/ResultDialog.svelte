<!-- @component The result of a battle that was fought on a real table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { keepUnsent } from '../../../app/unsent.svelte';
  import Choice from '../../../design/Choice.svelte';
  import Dialog from '../../../design/Dialog.svelte';
  import SideMark from '../../../design/SideMark.svelte';
  import Trouble from '../../../server/Trouble.svelte';
  import type { Fortune } from '../../../wire/campaign';
  import Portrait from '../art/Portrait.svelte';
  import { drawingOf } from '../lookup';
  import type { Side } from '../wire';
  import { count } from '../../../words/numbers';
  import OwnScrolls from './OwnScrolls.svelte';
  import ScrollsLeft from './ScrollsLeft.svelte';
  import type { War } from './war.svelte';

  let { war, onclose }: { war: War; onclose: () => void } = $props();
  const scene = untrack(() => war.scene);
  const SIDES = [0, 1] as const;
  const DRAW = 2;

  let result = $state<Side | typeof DRAW | null>(null);
  const blank = (side: Side): Fortune[] => scene.realms[side].units.map(() => ({ routed: false }));
  let units = $state<[Fortune[], Fortune[]]>([blank(0), blank(1)]);
  const { id, progress } = untrack(() => war.council.summary);
  keepUnsent(
    `result.${id}.${progress.fought}`,
    () => ({ result, units: [[...units[0]], [...units[1]]] satisfies typeof units }),
    (kept) => ({ result, units } = kept),
  );

  /** A commander's scrolls stay as they were, and secret, unless they are opened to be changed. */
  let changing = $state<{ side: Side; unit: number; fortune: Fortune } | null>(null);

  const send = () => result !== null && war.enter({ winner: result === DRAW ? null : result, units });
</script>

<Dialog title={scene.chronicle.at(-1)?.title ?? 'The result'} {onclose}>
  <Choice
    label="Who won?"
    options={[
      ...SIDES.map((side) => ({ value: side, label: scene.realms[side].name })),
      { value: DRAW, label: 'A draw' },
    ]}
    bind:value={result}
  />
  {#each SIDES as side (side)}
    {const realm = scene.realms[side]}
    <fieldset>
      <legend class="eyebrow"><SideMark {side} /> <bdi>{realm.name}</bdi>: tick those that routed</legend>
      {#each units[side] as fortune, i (i)}
        {const unit = realm.units[i]}
        {#if unit}
          <label class="inline">
            <input type="checkbox" bind:checked={fortune.routed} />
            <Portrait drawing={drawingOf(scene, unit)} {side} /><bdi>{unit.name}</bdi>
          </label>
          {#if unit.commander && !fortune.routed && (unit.commander.scrolls.length || realm.scroll_orders)}
            {const { name, scrolls } = unit.commander}
            {const kept = $derived((fortune.scrolls ?? scrolls).length)}
            <button
              type="button"
              class="button compact scrolls"
              onclick={() => (changing = { side, unit: i, fortune })}
            >
              {name} keeps {kept ? count(kept, 'scroll') : 'no scrolls'}: change…
            </button>
          {/if}
        {/if}
      {/each}
    </fieldset>
  {/each}
  {#snippet buttons()}
    <Trouble failure={war.failure} />
    <button type="button" class="button primary" disabled={result === null} onclick={send}>
      Write it in the chronicle
    </button>
  {/snippet}
</Dialog>

{#if changing}
  {const { side, unit, fortune } = $derived(changing)}
  <OwnScrolls {war} {side} onclose={() => (changing = null)}>
    {#snippet children(realm)}
      {const commander = $derived(realm.units[unit]?.commander)}
      {#if commander}<ScrollsLeft {scene} {commander} bind:left={fortune.scrolls} />{/if}
    {/snippet}
  </OwnScrolls>
{/if}

<style>
  label {
    min-height: 2.3rem;
  }
  label:has(:checked) {
    color: var(--faint);
    text-decoration: line-through;
  }
  .scrolls {
    margin: 0 0 0.3rem 2rem;
    font-weight: 400;
  }
</style>
