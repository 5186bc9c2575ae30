<!-- @component The named players who share this screen, and which of them have something to do. -->
<script lang="ts">
  import SideMark from '../design/SideMark.svelte';
  import type { NamedPlayers } from '../wire/protocol';
  import './players.css';
  import TeamDialog from './TeamDialog.svelte';

  let { teams }: { teams: NamedPlayers } = $props();
  let open = $state(false);
</script>

<section class="players" aria-label="Players">
  <ul class="row plain-list">
    {#each teams.players as { name, side, awaited }, number (number)}
      <li class={['here', { awaited }]}>
        <SideMark {side} />
        <bdi class="clipped">{name}</bdi>
        {#if awaited}<span class="unseen">to play</span>{/if}
      </li>
    {/each}
    {#if teams.pieces.length}
      <li class="tool"><button type="button" onclick={() => (open = true)}>Who has what</button></li>
    {/if}
  </ul>
</section>

{#if open}<TeamDialog {teams} onclose={() => (open = false)} />{/if}
