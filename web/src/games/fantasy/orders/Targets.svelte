<!-- @component Whom the selected unit or the scroll in hand can go for, with the odds. -->
<script lang="ts">
  import RuleLink from '../../../rulebook/RuleLink.svelte';
  import { percent } from '../../../words/chance';
  import Words from '../../../words/Words.svelte';
  import type { FantasyHand } from '../hand.svelte';
  import { pieceOf } from '../../../table/pieces';
  import type { Scene } from '../wire';
  import Order from '../../../table/Order.svelte';

  let { scene, hand }: { scene: Scene; hand: FantasyHand } = $props();

  const options = $derived(hand.options.current?.answer);
  const open = $derived(
    (options?.targets ?? []).filter(
      ({ action, refusal }) => action || (hand.reading && hand.asked && !refusal),
    ),
  );
  const why = $derived(
    hand.reading && !open.length ? (options?.refusal ?? options?.targets[0]?.refusal) : null,
  );
</script>

{#each open as { piece: id, text, odds: [rout], mean_hits: hits } (id)}
  {const unit = $derived(pieceOf(scene, id))}
  {const query = $derived(unit && hand.queryOn(unit))}
  {#if unit}
    <Order
      onclick={() => (query ? hand.give(query) : hand.pick(unit))}
      onconsider={(on) => hand.consider((on && query) || null)}
    >
      <Words {text} />
      {#if hits && rout}<small>
          <b>{hits.value.toFixed(1)}</b> hits on average, <b>{percent(rout.chance)}</b> to rout
        </small>{/if}
    </Order>
  {/if}
{/each}
{#if why}<p><Words text={why.text} /> <RuleLink rule={why.rule} /></p>{/if}

<style>
  small {
    display: block;
    color: var(--accent);
    font-size: 0.82rem;
  }
  p {
    color: var(--bad);
    font-size: 0.9rem;
  }
</style>
