<!-- @component The ways to try the open file out: at the table, in the lab and on paper. -->
<script lang="ts">
  import Dialog from '../design/Dialog.svelte';
  import Icon from '../design/Icon.svelte';
  import PrintSheets from '../play/PrintSheets.svelte';
  import { server } from '../server/routes';
  import type { Ingredients } from '../wire/protocol';
  import { useBench } from './bench.svelte';
  import { titleOf } from './shelf';
  import { useTrial } from './trial.svelte';

  /** `attempt` runs a request, and shows why if it fails. */
  let { attempt }: { attempt: (deed: () => Promise<unknown>) => void } = $props();
  const [bench, trial] = [useBench(), useTrial()];
  const { scenarios } = bench.game;
  const saved = $derived(bench.shelved.filter(({ kind }) => kind === 'scenario'));

  let printing = $state.raw<Ingredients | null>(null);
</script>

<div class="inline" role="group" aria-label="Try it">
  {#if bench.kind === 'house_rules'}
    <select aria-label="Scenario to try them in" bind:value={trial.scenario}>
      {#each scenarios as { key, name } (key)}<option value={key}>In {name}</option>{/each}
      {#each saved as label (label.id)}<option value={label.id}>In {titleOf(label)}</option>{/each}
    </select>
  {/if}
  {#if bench.kind === 'house_rules' || trial.differs}
    <button
      type="button"
      class="button"
      title="Playtest it with and without these house rules"
      disabled={!trial.hasRules}
      onclick={() => attempt(() => trial.compare())}
    >
      Compare
    </button>
  {/if}
  <button
    type="button"
    class="button"
    title="Have the computer play it many times"
    onclick={() => attempt(() => trial.playtest())}
  >
    Playtest
  </button>
  <button
    type="button"
    class="button"
    aria-label="Print…"
    title="Sheets for a real table"
    onclick={() => attempt(async () => (printing = await trial.soundBattle()))}
  >
    <Icon name="print" /><span class="wide">Print…</span>
  </button>
  <button type="button" class="button primary" onclick={() => attempt(() => trial.play())}>
    <Icon name="play" /> Play
  </button>
</div>

{#if printing}
  {const ingredients = $derived(printing)}
  <Dialog title="Sheets for a real table" onclose={() => (printing = null)}>
    <p>The rules in force, the map, the rosters and the counters, as one PDF.</p>
    <PrintSheets sheets={(paper) => server.sheets(ingredients, paper)} />
  </Dialog>
{/if}

<style>
  div {
    min-width: 0;
  }
  select {
    width: 10rem;
    min-width: 0;
  }
  @media (max-width: 760px) {
    div {
      flex: 1 1 100%;
    }
    div > * {
      flex: 1 1 auto;
      padding-inline: 0.5rem;
    }
    .wide {
      display: none;
    }
  }
</style>
