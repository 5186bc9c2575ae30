<!-- @component The selected unit, and every order that it can be given without aiming. -->
<script lang="ts">
  import Words from '../../../words/Words.svelte';
  import { AREAS } from '../../../table/areas';
  import type { FantasyHand } from '../hand.svelte';
  import Pivots from '../../../table/Pivots.svelte';
  import Tokens from '../../../table/special/Tokens.svelte';
  import UnitCard from '../UnitCard.svelte';
  import type { Battle, Unit } from '../wire';
  import Order from '../../../table/Order.svelte';
  import Targets from './Targets.svelte';

  let { play, hand, unit }: { play: Battle; hand: FantasyHand; unit: Unit } = $props();

  const options = $derived(hand.options.current?.answer);
  const moves = $derived((options?.moves ?? []).filter(({ action }) => action?.type === 'move'));
  const areas = $derived(options?.areas ?? []);
</script>

<section class="stack" aria-label="Selected unit" aria-busy={!options && play.canAct}>
  <p class="who" style:color="var(--side-{unit.side}-ink)" aria-hidden="true">
    <b><bdi>{unit.name}</bdi></b>
  </p>
  <div class="card"><UnitCard {play} {unit} /><Tokens scene={play.scene} piece={unit.id} /></div>
  {#if hand.playerOf(unit)}<p class="faint">Played by <bdi>{hand.playerOf(unit)}</bdi>.</p>{/if}
  <Targets scene={play.scene} {hand} />
  {#if hand.asked && (unit.offers.length || hand.pivoting)}
    <div class="row snug">
      {#if hand.pivoting}<Pivots of={unit.name} onpivot={(degrees) => hand.pivot(degrees)} />{/if}
      {#each unit.offers as { label, action } (label)}
        <button type="button" class="button offer" onclick={() => play.act(action)}>{label}</button>
      {/each}
    </div>
  {/if}
  {#if moves.length}
    <details>
      <summary>Moves to choose from</summary>
      {#each moves as { text, action, to, facing }, i (i)}
        <Order
          onclick={() => action && play.act(action)}
          onconsider={(on) => hand.consider(on ? { type: 'drag', piece: unit.id, to, facing } : null)}
        >
          <Words {text} />
        </Order>
      {/each}
    </details>
  {/if}
  {#if areas.length}
    <p class="legend row faint" aria-hidden="true">
      {#each areas as { kind } (kind)}
        {const { name, colour, dashed } = $derived(AREAS[kind])}
        <span style:--sample="2px {dashed ? 'dashed' : 'solid'} {colour}">{name}</span>
      {/each}
    </p>
  {/if}
</section>

<style>
  .who {
    display: none;
  }
  /* On a phone the unit's orders come before its particulars. */
  @media (max-width: 639px), (max-height: 500px) {
    section {
      gap: 0.25rem;
    }
    .who {
      display: block;
      line-height: 1;
    }
    .card {
      order: 1;
    }
  }
  .offer {
    flex: 1 1 auto;
    padding-inline: 0.5rem;
  }
  summary {
    padding: 0.15rem 0;
    color: var(--faint);
    font-size: 0.88rem;
  }
  details :global(button) {
    margin-top: 0.25rem;
  }
  .legend {
    gap: 0 0.6rem;
    font-size: 0.78rem;
  }
  .legend span::before {
    content: '';
    display: inline-block;
    width: 0.9rem;
    margin-right: 0.2rem;
    border-top: var(--sample);
    vertical-align: middle;
  }
</style>
