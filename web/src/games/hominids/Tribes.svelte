<!-- @component Both tribes, face by face. -->
<script lang="ts">
  import Roster from '../../table/Roster.svelte';
  import Portrait from './art/Portrait.svelte';
  import Token from './art/Token.svelte';
  import type { HominidHand, Scene } from './wire';

  let { scene, hand }: { scene: Scene; hand: HominidHand } = $props();
</script>

<Roster
  {scene}
  {hand}
  layout="faces"
  absence={({ status }) => (status === 'fallen' ? 'dead' : status === 'escaped' && 'away')}
>
  {#snippet summary({ faction, standing, score })}
    {faction ? `${faction}, ` : ''}{score === null ? `${standing} left` : `score ${score}`}
  {/snippet}
  {#snippet portrait(piece, index)}<Portrait {piece} {index} />{/snippet}
  {#snippet marks({ hidden, rage, wounds, crippled })}
    {#if hidden && !rage && !wounds}hiding{/if}
    {#each [['rage', rage, 'Rage'], ['wound', wounds, 'wounds']] as const as [of, count, label] (of)}
      {#if count}
        <svg viewBox="-7 -9 14 18" height="14" role="img" aria-label={label}><Token {of} /></svg><b>
          {count}
        </b>
      {/if}
    {/each}
    {#if crippled}<span class="unseen">crippled</span>{/if}
  {/snippet}
</Roster>
