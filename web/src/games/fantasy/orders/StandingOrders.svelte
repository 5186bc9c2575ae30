<!-- @component When the player wants to be asked. -->
<script lang="ts">
  import Dialog from '../../../design/Dialog.svelte';
  import { useSession } from '../../../play/session.svelte';
  import RuleLink from '../../../rulebook/RuleLink.svelte';
  import type { Asking, Battle, Orders } from '../wire';

  let { play, orders, onclose }: { play: Battle; orders: Orders; onclose: () => void } = $props();
  const session = useSession();
  const whose = $derived(session.screen && session.summary.sides[session.screen.seat]);

  const MOMENTS: Record<keyof Orders, string> = {
    movement: 'While the enemy moves',
    attacks: 'When the enemy attacks',
    morale: 'At morale tests',
    strikes: 'When my strikes need no choosing',
    rerolls: 'After my own attack dice',
  };
  const ASKINGS: Record<Asking, string> = {
    always: 'Always ask',
    when_it_matters: 'Ask if it might matter',
    when_able: 'Ask only if I can really do something',
    in_a_crisis: 'Ask only if I can, and much is at stake',
    never: 'Never ask',
  };
  const moments = Object.keys(MOMENTS) as (keyof Orders)[];
  const tells = (asking: string) => asking === 'when_able' || asking === 'in_a_crisis';
  /** At one screen the enemy sees every stop, so none may depend on what is held. */
  const askings = (given: Asking) =>
    Object.entries(ASKINGS).filter(([asking]) => !whose || !tells(asking) || asking === given);
</script>

<Dialog title="Standing orders{whose ? ` for ${whose}` : ''}" {onclose}>
  <p>Choose when the battle stops for you to read a scroll or spend a point. <RuleLink rule="F18" /></p>
  {#each moments as moment (moment)}
    <label class="field">
      <span class="eyebrow">{MOMENTS[moment]}</span>
      <select
        value={orders[moment]}
        onchange={({ currentTarget }) => play.giveOrders({ ...orders, [moment]: currentTarget.value })}
      >
        {#each askings(orders[moment]) as [value, label] (value)}<option {value}>{label}</option>{/each}
      </select>
    </label>
  {/each}
  {#if !whose || Object.values(orders).some(tells)}
    <p class="faint">
      Much is at stake if a unit has one chance in three of routing, if a blow is doubled, and in the last
      turn. With “only if I can”, a watchful enemy can guess your scrolls from when you are asked.
    </p>
  {/if}
  {#snippet buttons()}<button type="button" class="button primary" onclick={onclose}>Done</button>{/snippet}
</Dialog>
