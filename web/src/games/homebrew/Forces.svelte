<!-- @component Both sides, and the cards that the viewer holds. -->
<script lang="ts">
  import RuleLink from '../../rulebook/RuleLink.svelte';
  import Roster from '../../table/Roster.svelte';
  import { count } from '../../words/numbers';
  import type { HomebrewHand } from './hand.svelte';
  import Portrait from './kit/Portrait.svelte';
  import { looksOf } from './looks';
  import type { Battle } from './wire';

  let { play, hand }: { play: Battle; hand: HomebrewHand } = $props();
  const { scene } = $derived(play);

  const ABSENT = { standing: null, waiting: null, coming: 'to come', fallen: 'lost', escaped: 'away' };
  const cards = $derived(scene.sides.flatMap((side) => side.hand));
  const isScored = $derived(scene.sides.some(({ score }) => score));
</script>

{#if cards.length}
  <ul class="row snug plain-list" aria-label="Your cards">
    {#each cards as { name, rule }, i (i)}
      <li class="paper">
        <bdi>{name}</bdi>
        {#if rule}<RuleLink {rule} />{/if}
      </li>
    {/each}
  </ul>
{/if}
<Roster {scene} {hand} layout="columns" absence={({ status }) => ABSENT[status]}>
  {#snippet summary({ standing, score, cards })}
    {[isScored ? `score ${score}` : `${standing} left`, cards && count(cards, 'card')]
      .filter(Boolean)
      .join(', ')}
  {/snippet}
  {#snippet portrait(piece)}<Portrait {...looksOf(play, piece)} />{/snippet}
  {#snippet marks({ tap })}{tap ? 'sell' : ''}{/snippet}
</Roster>

<style>
  ul {
    margin-bottom: 0.5rem;
  }
  li {
    padding: 0.15rem 0.5rem;
    border-radius: 5px;
    font-size: 0.9rem;
  }
</style>
