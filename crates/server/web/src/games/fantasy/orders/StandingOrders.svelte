<!-- @component When the player wants to be asked. -->
<script lang="ts">
  import Dialog from '../../../design/Dialog.svelte';
  import RuleLink from '../../../rulebook/RuleLink.svelte';
  import type { Asking, Battle, Orders } from '../wire';

  let { play, orders, onclose }: { play: Battle; orders: Orders; onclose: () => void } = $props();

  const MOMENTS: Record<keyof Orders, string> = {
    movement: 'While the enemy moves',
    attacks: 'When the enemy attacks',
    morale: 'At morale tests',
    strikes: 'When I have only one strike to make',
    rerolls: 'After my own attack dice',
  };
  const ASKINGS: Record<Asking, string> = {
    always: 'Always ask',
    when_it_matters: 'Ask if it might matter',
    when_able: 'Ask only if I can really do something',
    never: 'Never ask',
  };
  const moments = Object.keys(MOMENTS) as (keyof Orders)[];
</script>

<Dialog title="Standing orders" {onclose}>
  <p>Choose when the battle stops for you to read a scroll or spend a point. <RuleLink rule="F18" /></p>
  {#each moments as moment (moment)}
    <label class="field">
      <span class="eyebrow">{MOMENTS[moment]}</span>
      <select
        value={orders[moment]}
        onchange={({ currentTarget }) => play.giveOrders({ ...orders, [moment]: currentTarget.value })}
      >
        {#each Object.entries(ASKINGS) as [value, label] (value)}<option {value}>{label}</option>{/each}
      </select>
    </label>
  {/each}
  <p class="faint">
    The first two choices give nothing away. With the third, a watchful enemy can guess your scrolls from when
    you are asked.
  </p>
  {#snippet buttons()}<button type="button" class="button primary" onclick={onclose}>Done</button>{/snippet}
</Dialog>
