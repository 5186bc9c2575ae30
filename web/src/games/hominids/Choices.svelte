<!-- @component What can be done now, as buttons: the same orders as on the table, with no aim needed. -->
<script lang="ts">
  import Holder from '../../table/Holder.svelte';
  import Order from '../../table/Order.svelte';
  import type { Chance } from '../../wire/tabletop';
  import { percent } from '../../words/chance';
  import Words from '../../words/Words.svelte';
  import type { Action, Battle, HominidHand, Query, Text } from './wire';

  let { play, hand }: { play: Battle; hand: HominidHand } = $props();

  const options = $derived(hand.options.current?.answer);

  /** `query` shows it on the table. */
  const orders = $derived.by((): { text: Text; action: Action | null; odds?: Chance[]; query?: Query }[] => {
    const piece = hand.selected?.id;
    if (hand.asked === 'enrage')
      return play.scene.pieces.map(({ tap, name, side }) => ({
        text: ['Enrage ', { name, side }],
        action: tap,
      }));
    if (!options || piece === undefined) return [];
    const aims = (action: Action | null) => action?.type === 'lob' || action?.type === 'scrap';
    return [
      ...options.targets.map((it) => ({
        ...it,
        query: aims(it.action) ? { type: 'aim' as const, piece, target: it.piece } : undefined,
      })),
      ...options.moves.map((it) => ({ ...it, query: { type: 'drag' as const, piece, to: it.to } })),
    ];
  });
</script>

{#if options}<p class="faint"><Holder {hand} piece={hand.selected} /> <Words text={options.text} /></p>{/if}
{#if hand.asked}
  <div class={hand.asked === 'enrage' ? 'cells' : 'stack snug'} data-ask={hand.asked}>
    {#each orders.filter(({ action }) => action) as { text, action, odds, query = null } (JSON.stringify(action))}
      {const best = $derived(odds?.[0])}
      <Order onclick={() => action && play.act(action)} onconsider={(on) => hand.consider(on ? query : null)}>
        <Words {text} />
        {#snippet aside()}{#if best}<span class="unseen">{best.label}</span>
            {percent(best.chance)}{/if}{/snippet}
      </Order>
    {/each}
  </div>
{/if}

<style>
  .cells {
    --least: 7rem;
    gap: 0.3rem;
  }
  p {
    margin-bottom: 0.4rem;
    font-size: 0.92rem;
  }
</style>
