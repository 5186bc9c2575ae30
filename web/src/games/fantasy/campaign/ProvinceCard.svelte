<!-- @component A province, and the battlefield on which it is fought for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { length } from '../../../app/settings.svelte';
  import SideMark from '../../../design/SideMark.svelte';
  import { Camera, provideCamera } from '../../../table/camera.svelte';
  import Terrain from '../../../table/terrain/Terrain.svelte';
  import type { ProvinceScene, WarScene } from '../../../wire/campaign';
  import { count } from '../../../words/numbers';

  let { scene, province, children }: { scene: WarScene; province: ProvinceScene; children?: Snippet } =
    $props();
  const { name, text, holder, capital_of, income, table, terrain, objectives } = $derived(province);

  provideCamera(
    new Camera(
      () => table,
      () => false,
    ),
  );
</script>

<section aria-label="Province">
  <svg viewBox="0 {-table.depth} {table.width} {table.depth}" role="img" aria-label="Its battlefield">
    <g transform="scale(1 -1)">
      <Terrain features={terrain} scenery={1.5} />
      {#each objectives as { at, radius }, i (i)}<circle cx={at[0]} cy={at[1]} r={radius} />{/each}
      <path d="M0 0H{table.width}" stroke="var(--side-0)" stroke-width="2" />
      <path d="M0 {table.depth}H{table.width}" stroke="var(--side-1)" stroke-width="2" />
    </g>
  </svg>
  <div class="stack">
    <h3><bdi>{name}</bdi></h3>
    <p>
      {#if holder === null}Free.{:else}
        <SideMark side={holder} />
        {capital_of === holder ? 'Capital of' : 'Held by'} <bdi>{scene.realms[holder].name}</bdi>.
      {/if}
      Pays {count(income, 'point')}.
    </p>
    <p class="caption">{text} The table is {length(table.width)} by {length(table.depth)}.</p>
    {@render children?.()}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(6rem, 34%) minmax(0, 1fr);
    align-items: start;
    gap: 0.8rem;
  }
  svg {
    max-height: 12rem;
    border-radius: 6px;
    background: #7f9a4f;
  }
  circle {
    fill: #ffd23e44;
    stroke: #ffd23e;
    stroke-width: 0.4;
  }
</style>
