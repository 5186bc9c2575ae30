<!-- @component Both armies: their coins, and each unit's strength. -->
<script lang="ts">
  import Roster from '../../table/Roster.svelte';
  import { count } from '../../words/numbers';
  import { emblemOf } from './art/castings';
  import type { WoodenHand } from './hand.svelte';
  import { spriteOf } from './plan/sprites';
  import type { Scene, UnitScene } from './wire';

  let { scene, hand }: { scene: Scene; hand: WoodenHand } = $props();

  function stateOf({ status, formation, down, activated, troop, guns }: UnitScene): string {
    const arms = troop === 'artillery' ? count(guns, 'gun') : troop !== 'commander' && formation;
    return status === 'waiting'
      ? 'in the box'
      : [arms, down && `${down} down`, activated && 'done'].filter(Boolean).join(', ');
  }
</script>

<Roster {scene} {hand} layout="rows" absence={({ status, at }) => status !== 'waiting' && !at && 'gone'}>
  {#snippet summary({ coins, passive, standing, strength })}
    {standing} of {strength}
    {#if coins && !passive}
      <span role="img" aria-label={count(coins, 'coin')} title="Reinforcement coins">
        {#each { length: coins > 6 ? 1 : coins }, coin (coin)}<i></i>{/each}{coins > 6 ? coins : ''}
      </span>
    {/if}
  {/snippet}
  {#snippet portrait(unit)}<img src={spriteOf(emblemOf(unit))} alt="" width="26" height="26" />{/snippet}
  {#snippet marks(unit)}
    <small class="faint">{stateOf(unit)}</small>
    <b>{unit.standing}<span class="unseen"> standing{hand.commands(unit) ? ', can act' : ''}</span></b>
  {/snippet}
</Roster>

<style>
  i {
    display: inline-block;
    width: 0.9rem;
    height: 0.9rem;
    margin-left: 2px;
    border-radius: 50%;
    background: radial-gradient(#ffe28a 42%, #b98a1e 48%, #f2c14a 62%);
    vertical-align: middle;
  }
  b {
    min-width: 1.4em;
    text-align: right;
  }
</style>
