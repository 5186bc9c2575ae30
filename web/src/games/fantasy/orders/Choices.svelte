<!-- @component What the viewer can do now, as buttons. They give the same orders as the table, with no aiming. -->
<script lang="ts">
  import Icon from '../../../design/Icon.svelte';
  import { useSession } from '../../../play/session.svelte';
  import type { FantasyHand } from '../hand.svelte';
  import { pieceOf } from '../../../table/pieces';
  import { spellOf } from '../lookup';
  import Scrolls from '../scrolls/Scrolls.svelte';
  import type { Suggested } from '../suggestion';
  import type { Battle } from '../wire';
  import Nerves from './Nerves.svelte';
  import StandingOrders from './StandingOrders.svelte';
  import Targets from './Targets.svelte';
  import UnitOrders from './UnitOrders.svelte';

  interface Props {
    play: Battle;
    hand: FantasyHand;
    suggested: Suggested;
    onbuild: () => void;
  }
  let { play, hand, suggested, onbuild }: Props = $props();
  const { screen } = useSession();

  const { scene, orders } = $derived(play);
  const { asked, selected, reading } = $derived(hand);
  const spell = $derived(spellOf(scene, reading?.spell ?? null));
  const marchers = $derived(scene.pieces.filter(({ ready, in_melee }) => ready && !in_melee).length);
  let ordering = $state(false);
</script>

<div class="stack" data-asked={asked}>
  <Scrolls {play} {hand} suggested={suggested.card} />
  {#if reading && spell}
    <section class="stack" aria-label="Scroll in hand">
      <p class="tip">
        <b><bdi>{spell.name}</bdi>.</b>
        {spell.text}
        {#if reading.friend !== undefined}Who changes places with <bdi>
            {pieceOf(scene, reading.friend)?.name}
          </bdi>?{/if}
      </p>
      <Targets {scene} {hand} />
    </section>
  {/if}

  {#if asked === 'muster'}
    <button type="button" class="button primary" onclick={onbuild}>Open the army builder</button>
  {:else if asked === 'deploy' && !selected}
    <p class="tip faint">
      Drag any unit within the pale zone, and turn it by its knob. Select one to move a commander to it.
    </p>
  {:else if (asked === 'test' || asked === 'rally') && !reading}
    <Nerves {play} />
  {/if}

  {#if selected && asked !== 'dice'}<UnitOrders {play} {hand} unit={selected} />{/if}

  {#if asked === 'move' && !reading}
    <!-- An open hand closes at the first move, and the rest would be forgotten with it. -->
    {#if marchers > 1 && !screen?.open}
      <button
        type="button"
        class="button"
        title="Every unit that is free goes straight ahead, at the pace of the slowest"
        onclick={() => hand.advance()}
      >
        Advance the whole line
      </button>
    {/if}
    {#if scene.turn === 1}<p class="tip faint">
        Drag a unit, or tap where it should go. Point at an enemy to charge.
      </p>{/if}
  {/if}

  {#if orders && scene.turn > 0 && play.winner === undefined}
    <button type="button" class="button quiet standing" onclick={() => (ordering = true)}>
      <Icon name="settings" /> When to ask me
    </button>
  {/if}
</div>

{#if ordering && orders}<StandingOrders {play} {orders} onclose={() => (ordering = false)} />{/if}

<style>
  .tip {
    font-size: 0.88rem;
    line-height: 1.2;
  }
  .standing {
    justify-self: start;
    min-height: 1.8rem;
    padding: 0 0.2rem;
    color: var(--faint);
    font-size: 0.85rem;
    font-weight: 400;
  }
</style>
