<!-- @component Which computer players play a run. -->
<script lang="ts">
  import type { PlayerCard } from '../wire/protocol';
  import type { Draft } from './draft.svelte';

  let { draft, sides, players }: { draft: Draft; sides: [string, string]; players: PlayerCard[] } = $props();

  const id = $props.id();
  const ladder = $derived(draft.question === 'ladder');

  /** The order of joining is kept, since ratings are counted from the first. */
  const enter = (name: string, plays: boolean) =>
    (draft.ladder = plays ? [...draft.ladder, name] : draft.ladder.filter((other) => other !== name));
</script>

<details>
  <summary>
    Computer players: <b>{ladder ? draft.ladder.join(', ') : draft.players.join(' against ')}</b>
  </summary>
  <div class="cells">
    {#if ladder}
      {#each players as { name, text } (name)}
        <label class="inline">
          <input
            type="checkbox"
            bind:checked={() => draft.ladder.includes(name), (plays) => enter(name, plays)}
          />
          <span><b>{name}</b> <small class="caption">{text}</small></span>
        </label>
      {/each}
    {:else}
      {#each sides as side, at (at)}
        <div class="field">
          <label class="eyebrow" for="{id}-{at}">Player of {side}</label>
          <select id="{id}-{at}" bind:value={draft.players[at]}>
            {#each players as { name } (name)}<option>{name}</option>{/each}
          </select>
          <small class="faint">{players.find(({ name }) => name === draft.players[at])?.text}</small>
        </div>
      {/each}
      {#if draft.players[0] !== draft.players[1]}
        <label class="inline">
          <input type="checkbox" bind:checked={draft.swap} /> They change sides every game
        </label>
      {/if}
    {/if}
    <div class="field">
      <label class="eyebrow" for="{id}-seed">Seed</label>
      <input id="{id}-seed" type="number" min="0" max={2 ** 32 - 1} bind:value={draft.seed} />
      <small class="faint">The same seed rolls the same dice.</small>
    </div>
  </div>
</details>

<style>
  summary {
    padding: 0.3rem 0;
  }
  .cells {
    --least: 15rem;
    gap: 0.7rem 1rem;
    margin-top: 0.4rem;
  }
</style>
