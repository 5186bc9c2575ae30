<!-- @component Both armies: their coins, and each unit's strength. -->
<script lang="ts">
  import SideMark from '../../design/SideMark.svelte';
  import { emblemOf } from './art/castings';
  import type { Hand } from './hand.svelte';
  import { spriteOf } from './plan/sprites';
  import type { Scene, UnitScene } from './wire';

  let { scene, hand }: { scene: Scene; hand: Hand } = $props();

  function stateOf({ waiting, stand, down, activated, troop, guns }: UnitScene): string {
    if (!stand) return waiting ? 'in the box' : 'gone';
    const arms =
      troop === 'artillery'
        ? `${guns} ${guns === 1 ? 'gun' : 'guns'}`
        : troop === 'commander'
          ? ''
          : stand.formation;
    return [arms, down && `${down} down`, activated && 'done'].filter(Boolean).join(', ');
  }
</script>

{#each [0, 1] as const as side (side)}
  {const { name, coins, passive, standing, strength } = $derived(scene.armies[side])}
  <h2>
    <SideMark {side} /><bdi style:color="var(--side-{side}-ink)">{name}</bdi>
    <small class="faint">{standing} of {strength}</small>
    {#if coins && !passive}
      <span
        class="coins"
        role="img"
        aria-label="{coins} {coins === 1 ? 'coin' : 'coins'}"
        title="Reinforcement coins"
      >
        {#each { length: coins > 6 ? 1 : coins }, coin (coin)}<i></i>{/each}{coins > 6 ? coins : ''}
      </span>
    {/if}
  </h2>
  <ul class="plain-list">
    {#each scene.units.filter((unit) => unit.side === side) as unit (unit.id)}
      <li>
        <button
          type="button"
          class={{ ready: hand.commands(unit) }}
          aria-pressed={hand.selected?.id === unit.id}
          disabled={!unit.stand && !unit.waiting}
          onclick={() => hand.pick(unit)}
        >
          <img src={spriteOf(emblemOf(unit))} alt="" />
          <bdi>{unit.name}</bdi>
          <small class="faint">{stateOf(unit)}</small>
          <b>{unit.standing}<span class="unseen"> standing{hand.commands(unit) ? ', can act' : ''}</span></b>
        </button>
      </li>
    {/each}
  </ul>
{/each}

<style>
  h2,
  button,
  .coins {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  h2 {
    margin: 0.35rem 0 0.15rem;
    font-size: 1.05rem;
  }
  small {
    flex: 1 0 auto;
    font: 0.8rem var(--sans);
  }
  bdi {
    overflow: hidden;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .coins {
    gap: 2px;
  }
  i {
    width: 0.9rem;
    height: 0.9rem;
    border-radius: 50%;
    background: radial-gradient(#ffe28a 42%, #b98a1e 48%, #f2c14a 62%);
  }
  button {
    position: relative;
    width: 100%;
    padding: 0 0.4rem 0 0;
    border: 0;
    border-left: 3px solid transparent;
    border-radius: 4px;
    background: none;
    font-size: 0.92rem;
  }
  button small {
    text-align: right;
  }
  .ready {
    border-color: #ffe14d;
  }
  [aria-pressed='true'] {
    background: var(--raised);
  }
  :disabled {
    opacity: 0.5;
  }
  img {
    width: 1.75rem;
    height: 1.75rem;
  }
  b {
    min-width: 1.2em;
    text-align: right;
  }
</style>
