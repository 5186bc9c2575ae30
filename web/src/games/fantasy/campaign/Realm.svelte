<!-- @component A realm: its purse, its army, and those that it has lost. -->
<script lang="ts">
  import SideMark from '../../../design/SideMark.svelte';
  import type { Side } from '../wire';
  import { count } from '../../../words/numbers';
  import OwnScrolls from './OwnScrolls.svelte';
  import Regiment from './Regiment.svelte';
  import type { War } from './war.svelte';

  let { war, side }: { war: War; side: Side } = $props();
  const { scene, council } = $derived(war);
  const realm = $derived(scene.realms[side]);
  const seat = $derived(council.summary.seats[side]);
  const ruler = $derived.by(() => {
    if (seat.kind === 'computer') return `The computer (${seat.player})`;
    return war.isShared ? '' : council.yours.includes(side) ? 'You' : 'Your friend';
  });

  let looking = $state(false);
  const hasScrolls = $derived(realm.units.some(({ commander }) => commander?.scrolls.length));
</script>

<section class="boxed" aria-label={realm.name} style:border-top-color="var(--side-{side})">
  <header class="row spread">
    <h2><SideMark {side} /> <bdi>{realm.name}</bdi></h2>
    <small class="faint">{ruler}</small>
  </header>
  <dl>
    {#each Object.entries( { Provinces: realm.provinces, Income: realm.income, Treasury: realm.treasury, Army: realm.worth } ) as [name, value] (name)}
      <div>
        <dt class="eyebrow">{name}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  {#each realm.units as unit, i (i)}
    <Regiment {scene} {side} {unit} secret={war.isShared} />
  {:else}
    <p class="faint">It has no units left.</p>
  {/each}
  {#if war.isShared && hasScrolls}
    <button type="button" class="link" onclick={() => (looking = true)}>See the scrolls</button>
  {/if}
  {#if realm.gone.length}
    <details>
      <summary class="link">Roll of honour: {count(realm.gone.length, 'unit')}</summary>
      {#each realm.gone as unit, i (i)}<Regiment {scene} {side} {unit} secret />{/each}
    </details>
  {/if}
</section>

{#if looking}
  <OwnScrolls {war} {side} onclose={() => (looking = false)}>
    {#snippet children({ units })}
      {#each units.filter(({ commander }) => commander?.scrolls.length) as unit, i (i)}
        <Regiment {scene} {side} {unit} secret={false} />
      {/each}
    {/snippet}
  </OwnScrolls>
{/if}

<style>
  section {
    border-top-width: 4px;
  }
  dl {
    display: flex;
    justify-content: space-between;
    margin: 0.5rem 0;
    padding-bottom: 0.3rem;
    border-bottom: 1px solid var(--line);
    text-align: center;
  }
  dd {
    margin: 0;
    font-size: 1.25rem;
    font-weight: 700;
  }
</style>
