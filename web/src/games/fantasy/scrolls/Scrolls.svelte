<!-- @component The viewer's scrolls. One that can be cast now is lit, and any can be picked up and read. -->
<script lang="ts">
  import Holder from '../../../table/Holder.svelte';
  import type { FantasyHand } from '../hand.svelte';
  import { spellOf } from '../lookup';
  import type { Suggested } from '../suggestion';
  import type { Battle } from '../wire';
  import ScrollCard from './ScrollCard.svelte';

  let { play, hand, suggested }: { play: Battle; hand: FantasyHand; suggested: Suggested['card'] } = $props();

  const readers = $derived(
    play.scene.pieces.filter(
      ({ side, status, commander }) =>
        side === play.seat && status !== 'fallen' && commander?.scrolls.some(({ spell }) => spell),
    ),
  );
  const is = (card: Suggested['card'] | null, commander: number, spell: string | null) =>
    card?.commander === commander && card.spell === spell;
</script>

{#if readers.length}
  <div class={['hands', { alone: readers.length === 1 }]} role="group" aria-label="Your scrolls">
    {#each readers as reader (reader.id)}
      {const { id, commander } = $derived(reader)}
      <div>
        <h3 class="eyebrow"><bdi>{commander?.name}</bdi> <Holder {hand} piece={reader} /></h3>
        <div class="cards">
          {#each commander?.scrolls ?? [] as { spell, targets }, i (i)}
            {const lit = $derived(play.canAct && targets.length > 0)}
            <button
              type="button"
              class={['bare', { suggested: is(suggested, id, spell) }]}
              aria-pressed={is(hand.reading, id, spell)}
              data-lit={lit || null}
              onclick={() => spell && hand.read(id, spell)}
            >
              <ScrollCard
                spell={spellOf(play.scene, spell)}
                {lit}
                flat={readers.length > 1 || (commander?.scrolls.length ?? 0) > 3}
              />
            </button>
          {/each}
        </div>
      </div>
    {/each}
  </div>
{/if}

<style>
  .hands,
  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  .cards {
    margin-top: 0.35rem;
  }
  button {
    border-radius: 6px;
    transition: translate 0.12s;
  }
  [aria-pressed='true'] {
    translate: 0 -3px;
    outline: 3px solid #e0b0ff;
  }
  .suggested {
    outline: 4px solid #5cf2d0;
  }
  @media (max-width: 639px), (max-height: 500px) {
    .hands > div {
      display: contents;
    }
    h3 {
      align-self: center;
    }
    .alone h3 {
      display: none;
    }
    .cards {
      margin: 0;
    }
  }
</style>
