<!-- @component What can be done now, as buttons: the same orders as on the table, with no aim needed. -->
<script lang="ts">
  import Holder from '../../table/Holder.svelte';
  import Order from '../../table/Order.svelte';
  import type { Chance } from '../../wire/tabletop';
  import { percent } from '../../words/chance';
  import { count } from '../../words/numbers';
  import Words from '../../words/Words.svelte';
  import type { HomebrewHand } from './hand.svelte';
  import Portrait from './kit/Portrait.svelte';
  import { looksOf } from './looks';
  import Statistics from './Statistics.svelte';
  import type { Action, Battle, Query, Text } from './wire';

  let { play, hand }: { play: Battle; hand: HomebrewHand } = $props();

  const { scene } = $derived(play);
  const { selected, asked, move } = $derived(hand);
  const options = $derived(hand.options.current?.answer);

  /** `query` shows it on the table. */
  const orders = $derived.by((): { text: Text; action: Action | null; odds?: Chance[]; query?: Query }[] => {
    if (!options || !selected) return [];
    const piece = selected.id;
    return [
      ...options.targets.map((it) => ({
        ...it,
        query:
          hand.targetOf({ id: it.piece }) === it
            ? { type: 'aim' as const, piece, target: it.piece }
            : undefined,
      })),
      ...options.moves.map((it) => ({
        ...it,
        query: { type: 'drag' as const, piece, to: it.to, action: move },
      })),
      { text: ['Do no more with ', { name: selected.name, side: selected.side }], action: selected.rest },
    ];
  });
</script>

{#if scene.ask?.type === 'muster'}
  <div class="stack snug" data-ask="muster">
    {#each scene.kinds as kind, row (row)}
      {#if kind.cost}
        <button
          type="button"
          class="button ware"
          data-repeats
          disabled={!kind.recruit}
          onclick={() => kind.recruit && play.act(kind.recruit)}
        >
          <Portrait
            {...looksOf(play, { kind: row, side: scene.deciding, picture: kind.picture ?? undefined })}
          />
          <span class="grow"><bdi>{kind.name}</bdi>, {count(kind.cost, 'point')}<Statistics {kind} /></span>
        </button>
      {/if}
    {/each}
  </div>
{:else}
  {#if options}<p class="faint"><Holder {hand} piece={selected} /> <Words text={options.text} /></p>{/if}
  {#if asked && selected && selected.moves.length > 1}
    <div class="row snug" role="group" aria-label="Kind of move">
      {#each selected.moves as name, i (name)}
        <button
          type="button"
          class="button compact"
          aria-pressed={move ? move === name : !i}
          onclick={() => (hand.move = name)}
        >
          <bdi>{name}</bdi>
        </button>
      {/each}
    </div>
  {/if}
  {#if asked}
    <div class="stack snug" data-ask={asked}>
      {#each orders.filter(({ action }) => action) as { text, action, odds, query = null } (JSON.stringify(action))}
        {const best = $derived(odds?.[0])}
        <Order
          onclick={() => action && play.act(action)}
          onconsider={(on) => hand.consider(on ? query : null)}
        >
          <Words {text} />
          {#snippet aside()}{#if best}<small>{best.label}</small> {percent(best.chance)}{/if}{/snippet}
        </Order>
      {/each}
    </div>
  {/if}
{/if}

<style>
  p,
  [role='group'] {
    margin-bottom: 0.4rem;
    font-size: 0.92rem;
  }
  .ware {
    --portrait: 2.8rem;
    text-align: start;
  }
</style>
