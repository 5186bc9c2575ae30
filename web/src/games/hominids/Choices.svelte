<!-- @component What can be done now, as buttons: the same orders as on the table, with no aim needed. -->
<script lang="ts">
  import { percent } from '../../words/chance';
  import Words from '../../words/Words.svelte';
  import type { Hand } from './hand.svelte';
  import type { Action, Battle, Chance, Query, Text } from './wire';

  let { play, hand }: { play: Battle; hand: Hand } = $props();

  interface Order {
    text: Text;
    action: Action;
    odds?: Chance[];
    /** Shows it on the table. */
    query?: Query;
  }

  const ask = $derived(play.canAct ? play.scene.ask?.type : undefined);
  const options = $derived(hand.options.current?.answer);

  const orders = $derived.by((): Order[] => {
    const piece = hand.selected?.id;
    if (ask === 'enrage') {
      return play.scene.pieces.flatMap(({ tap, name, side }) =>
        tap ? [{ text: ['Enrage ', { name, side }], action: tap }] : [],
      );
    }
    if (!ask || !options || piece === undefined) return [];
    const moves = options.moves.flatMap(({ text, action, to }): Order[] =>
      action ? [{ text, action, query: { type: 'drag', piece, to } }] : [],
    );
    const attacks = options.targets.flatMap(({ text, action, odds, piece: target }): Order[] => {
      const aims = action?.type === 'lob' || action?.type === 'scrap';
      return action ? [{ text, action, odds, query: aims ? { type: 'aim', piece, target } : undefined }] : [];
    });
    return [...attacks, ...moves];
  });
</script>

{#if options}<p class="faint"><Words text={options.text} /></p>{/if}
{#if ask}
  <ul class="plain-list" data-ask={ask}>
    {#each orders as { text, action, odds = [], query = null } (JSON.stringify(action))}
      <li>
        <button
          type="button"
          class="button"
          onclick={() => play.act(action)}
          onpointerenter={(event) => event.pointerType === 'mouse' && hand.consider(query)}
          onfocus={(event) => event.currentTarget.matches(':focus-visible') && hand.consider(query)}
          onpointerleave={() => hand.consider(null)}
        >
          <span><Words {text} /></span>
          {#if odds[0]}<b class="odds">
              <span class="unseen">{odds[0].label}</span>
              {percent(odds[0].chance)}
            </b>{/if}
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  p {
    margin-bottom: 0.4rem;
    font-size: 0.92rem;
  }
  ul {
    display: grid;
    gap: 0.3rem;
  }
  .button {
    justify-content: space-between;
    width: 100%;
    min-height: 2.2rem;
    padding: 0.25rem 0.6rem;
    font-size: 0.92rem;
    font-weight: 400;
    text-align: left;
  }
  .odds {
    position: relative;
    flex: none;
    color: var(--accent);
  }
</style>
