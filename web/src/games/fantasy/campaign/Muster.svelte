<!-- @component Buying between battles. Each change is stored as it is made, and nothing is paid until the army marches. -->
<script lang="ts">
  import Dialog from '../../../design/Dialog.svelte';
  import RuleLink from '../../../rulebook/RuleLink.svelte';
  import Trouble from '../../../server/Trouble.svelte';
  import type { Market } from '../../../wire/campaign';
  import Token from '../art/Token.svelte';
  import Recruits from '../muster/Recruits.svelte';
  import ScrollOrders from '../muster/ScrollOrders.svelte';
  import type { Side } from '../wire';
  import { count } from '../../../words/numbers';
  import MusterRoll from './MusterRoll.svelte';
  import type { War } from './war.svelte';

  let { war, side, market, onclose }: { war: War; side: Side; market: Market; onclose: () => void } =
    $props();
  const { scene } = $derived(war);
  const realm = $derived(scene.realms[side]);
  const { purse } = $derived(market);
  const enemy = $derived(scene.realms[side ? 0 : 1]);
</script>

<Dialog title="Muster for {realm.name}" shape="wide" {onclose}>
  <p class="faint">
    {scene.chronicle.at(-1)?.title}. <bdi>{enemy.name}</bdi> has an army of {count(enemy.worth, 'point')}, and
    {enemy.treasury} in its treasury.
    {#if purse.extra}<b>
        Your capital finds {count(purse.extra, 'extra point')}: spend them or lose them.
      </b>{/if}
    <RuleLink rule="F20" />
  </p>
  <div class="abreast">
    <section class="stack" aria-label="Your army">
      <MusterRoll {war} {side} {market} />
      <p class="caption">
        <Token kind="point" /> One commander is free; more cost {count(market.commander_cost, 'point')} each, up
        to
        {market.most_commanders} in all.
      </p>
      <ScrollOrders
        spells={scene.spells}
        cost={market.scroll_cost}
        orders={realm.scroll_orders}
        change={(how) =>
          war.order(({ realms }) => ({ type: 'order_scrolls', scrolls: how(realms[side].scroll_orders) }))}
      />
    </section>
    <Recruits
      troops={scene.troops}
      {side}
      isDear={({ key }) => !market.hires.includes(key)}
      onhire={(troop) => war.order({ type: 'hire', troop })}
    />
  </div>

  {#snippet buttons()}
    <Trouble failure={war.failure} />
    <p class="purse" role="status">
      <b>{count(purse.left, 'point')} left</b>
      <small class="caption">Army {purse.worth} of {purse.budget}</small>
    </p>
    <button type="button" class="button" onclick={() => war.order({ type: 'delegate' })}>Buy for me</button>
    <button type="button" class="button primary" data-first onclick={() => war.order({ type: 'march' })}>
      March
    </button>
  {/snippet}
</Dialog>

<style>
  .purse {
    flex: 1 1 6rem;
  }
  .purse b {
    font-size: 1.15rem;
  }
</style>
