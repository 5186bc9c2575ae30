<!-- @component The units chosen so far: their names, and which of them a commander is with. -->
<script lang="ts">
  import IconButton from '../../../design/IconButton.svelte';
  import Portrait from '../art/Portrait.svelte';
  import Token from '../art/Token.svelte';
  import { drawingOf, troopOf } from '../lookup';
  import type { Muster, Scene, Side } from '../wire';
  import { count } from '../../../words/numbers';
  import type { Draft, Recruit } from './draft.svelte';
  import './roll.css';

  let { scene, side, muster, draft }: { scene: Scene; side: Side; muster: Muster; draft: Draft } = $props();

  let list: HTMLElement;
  function dismiss(unit: Recruit) {
    list.focus({ preventScroll: true });
    draft.remove(unit);
  }
</script>

<ul class="muster-roll plain-list" aria-label="Units" tabindex="-1" bind:this={list}>
  {#each draft.units as unit, i (unit.id)}
    {const troop = $derived(troopOf(scene, unit.troop))}
    {const what = $derived(`unit ${i + 1}, ${troop?.name ?? unit.troop}`)}
    <li class="inline">
      <Portrait drawing={drawingOf(scene, unit)} {side} />
      <div class="names grow">
        <input
          aria-label="Name of {what}"
          placeholder={troop?.name ?? unit.troop}
          maxlength="80"
          bind:value={unit.name}
        />
        {#if unit.commander !== null}
          <input
            class="commander"
            aria-label="Name of the commander with {what}"
            maxlength="80"
            bind:value={unit.commander}
          />
        {/if}
      </div>
      <button
        type="button"
        class={['button icon crown', { led: unit.commander !== null }]}
        aria-label="Commander with {what}"
        title="A commander is with this unit"
        aria-pressed={unit.commander !== null}
        onclick={() => draft.toggleCommander(unit)}
      >
        <Token kind="point" />
      </button>
      <b>{troop?.rank ?? '?'}</b>
      <IconButton icon="close" label="Dismiss {what}" quiet onclick={() => dismiss(unit)} />
    </li>
  {:else}
    <li class="faint empty">No units yet. Hire some from the list of troops.</li>
  {/each}
</ul>
<p class="caption">
  <Token kind="point" /> Commanders re-roll dice, rally and read scrolls. One is free; more cost {count(
    muster.commander_cost,
    'point',
  )} each, up to {muster.most_commanders} in all.
</p>

<style>
  .names {
    display: flex;
    flex-wrap: wrap;
  }
  input {
    flex: 1 1 8rem;
    min-height: 1.7rem;
  }
  input::placeholder {
    color: var(--ink);
    opacity: 1;
  }
  .commander {
    font-size: 0.9rem;
  }
  li :global(.button.icon) {
    min-width: 2rem;
    min-height: 2rem;
  }
</style>
