<!-- @component The ways to try the open file out: at the table, in the lab and on paper. -->
<script lang="ts">
  import { go } from '../app/router.svelte';
  import Dialog from '../design/Dialog.svelte';
  import Icon from '../design/Icon.svelte';
  import { startGame, usualSeats } from '../home/start';
  import { labLink } from '../lab/link';
  import PrintSheets from '../play/PrintSheets.svelte';
  import { server } from '../server/routes';
  import type { Ingredients } from '../wire/protocol';
  import { useBench } from './bench.svelte';
  import { differences, overlay, underUsualRules } from './content';
  import { files, shelf, titleOf } from './shelf';

  /** `attempt` runs a request, and shows why if it fails. */
  let { attempt }: { attempt: (deed: () => Promise<unknown>) => void } = $props();
  const bench = useBench();
  const { scenarios } = bench.game;

  /** The scenario that house rules are tried in: a built-in one's key, or a saved one's id. */
  let chosen = $state(scenarios[0]?.key ?? '');
  const saved = $derived(bench.shelved.filter(({ kind }) => kind === 'scenario'));

  const usual = $derived(underUsualRules(bench.content, bench.usual));
  const differs = $derived(
    bench.changes.length > 0 &&
      differences(bench.content['rules'], overlay(bench.usual, usual['rules'])).length > 0,
  );

  async function battle(): Promise<Ingredients> {
    if (bench.kind === 'scenario') return { scenario: bench.content };
    const isBuiltIn = scenarios.some(({ key }) => key === chosen);
    return { scenario: isBuiltIn ? chosen : (await shelf.fetch(chosen)).content, rules: [bench.content] };
  }

  const play = async () => startGame({ battle: await battle(), seats: usualSeats(bench.game) });

  async function soundBattle(): Promise<Ingredients> {
    const ingredients = await battle();
    await files.opening(ingredients);
    return ingredients;
  }

  let printing = $state.raw<Ingredients | null>(null);

  async function toLab(compare: boolean) {
    const changed = await soundBattle();
    const original = { scenario: bench.kind === 'scenario' ? usual : changed.scenario };
    go(labLink(compare ? { battle: original, other: changed } : { battle: changed }));
  }
</script>

<div class="inline" role="group" aria-label="Try it">
  {#if bench.kind === 'house_rules'}
    <select aria-label="Scenario to try them in" bind:value={chosen}>
      {#each scenarios as { key, name } (key)}<option value={key}>In {name}</option>{/each}
      {#each saved as label (label.id)}<option value={label.id}>In {titleOf(label)}</option>{/each}
    </select>
  {/if}
  {#if bench.kind === 'house_rules' || differs}
    <button
      type="button"
      class="button"
      title="Playtest it with and without these house rules"
      disabled={!bench.changes.length}
      onclick={() => attempt(() => toLab(true))}
    >
      Compare
    </button>
  {/if}
  <button
    type="button"
    class="button"
    title="Have the computer play it many times"
    onclick={() => attempt(() => toLab(false))}
  >
    Playtest
  </button>
  <button
    type="button"
    class="button"
    aria-label="Print…"
    title="Sheets for a real table"
    onclick={() => attempt(async () => (printing = await soundBattle()))}
  >
    <Icon name="print" /><span class="wide">Print…</span>
  </button>
  <button type="button" class="button primary" onclick={() => attempt(play)}>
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
