<!-- @component Both armies at a glance. -->
<script lang="ts">
  import Roster from '../../table/Roster.svelte';
  import { count } from '../../words/numbers';
  import Portrait from './art/Portrait.svelte';
  import Token from './art/Token.svelte';
  import type { FantasyHand } from './hand.svelte';
  import { drawingOf } from './lookup';
  import type { Scene, Unit } from './wire';

  let { scene, hand }: { scene: Scene; hand: FantasyHand } = $props();

  const absence = ({ status, arrives }: Unit) =>
    arrives ? `turn ${arrives[0]}` : status === 'fallen' ? 'routed' : status === 'escaped' && 'through';
</script>

<Roster {scene} {hand} layout="columns" {absence}>
  {#snippet summary({ rank_lost: lost, rank_left: left, exit, score })}
    {#if exit}<b>{left} of {exit.rank}</b> through ·{/if}
    {#if scene.objectives.length}<b>{count(score, 'point')}</b> ·{/if}
    {lost}
    {exit ? '' : 'rank '}lost
  {/snippet}
  {#snippet portrait(unit)}<Portrait drawing={drawingOf(scene, unit)} side={unit.side} />{/snippet}
  {#snippet marks({ commander, hits })}
    {#if commander}<span>
        <Token kind="point" />{commander.points}<span class="unseen">points</span>
      </span>{/if}
    {#if hits}<span><Token kind="hit" />{hits}<span class="unseen">hits</span></span>{/if}
  {/snippet}
</Roster>

<style>
  b {
    color: var(--accent);
  }
</style>
