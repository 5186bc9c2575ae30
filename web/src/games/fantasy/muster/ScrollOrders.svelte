<!-- @component How many scrolls to order, and the spells that might come. -->
<script lang="ts">
  import IconButton from '../../../design/IconButton.svelte';
  import RuleLink from '../../../rulebook/RuleLink.svelte';
  import Sigil from '../art/Sigil.svelte';
  import type { SpellCard } from '../wire';
  import { count } from '../../../words/numbers';

  interface Props {
    spells: SpellCard[];
    cost: number;
    orders: number;
    /** It is given the change and not its result, since an earlier press may still be on its way. */
    change: (how: (orders: number) => number) => void;
  }
  let { spells, cost, orders, change }: Props = $props();
  /** The most that the server's count of orders can hold. */
  const MOST = 255;
</script>

<div class="inline ruled">
  <p class="grow">
    <b>Scroll orders</b>
    <small class="caption">
      {count(cost, 'point')} each. The wizards may send two, or none. <RuleLink rule="F3" />
    </small>
  </p>
  <IconButton
    icon="minus"
    label="Order one scroll fewer"
    aria-disabled={!orders}
    onclick={() => change((orders) => Math.max(orders - 1, 0))}
  />
  <b class="number">{orders}</b>
  <IconButton
    icon="plus"
    label="Order one scroll more"
    onclick={() => change((orders) => Math.min(orders + 1, MOST))}
  />
</div>
<details>
  <summary class="link">The spells that might come</summary>
  <ul class="plain-list">
    {#each spells as { key, name, text, drawing, roll, when } (key)}
      <li>
        <span class="faint">{roll || ''}</span>
        <svg viewBox="-21 -21 42 42" aria-hidden="true"><Sigil {drawing} /></svg>
        <p><b><bdi>{name}</bdi></b> <span class="faint">{when}.</span> {text}</p>
      </li>
    {/each}
  </ul>
</details>

<style>
  .number {
    min-width: 1.3rem;
    font-size: 1.2rem;
    text-align: center;
  }
  li {
    display: grid;
    grid-template-columns: 1.1rem 1.9rem minmax(0, 1fr);
    align-items: center;
    gap: 0.35rem;
    margin-top: 0.3rem;
    font-size: 0.85rem;
    line-height: 1.15;
  }
</style>
