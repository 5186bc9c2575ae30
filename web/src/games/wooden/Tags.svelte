<!-- @component A tag over each unit with the number standing, and its name too when it is pointed at or chosen. -->
<script lang="ts">
  import SideMark from '../../design/SideMark.svelte';
  import Holder from '../../table/Holder.svelte';
  import { headline, tagsOf } from '../../table/special/words';
  import type { WoodenHand } from './hand.svelte';
  import type { Projection } from './layout';
  import { tagOf } from './picking';
  import type { Scene } from './wire';

  let { scene, hand, project }: { scene: Scene; hand: WoodenHand; project: Projection } = $props();
</script>

<div class="layer" aria-hidden="true">
  {#each scene.pieces as unit (unit.id)}
    {const at = $derived(tagOf(unit, project))}
    {const { thrower, selected, hovered, ghost } = $derived(hand)}
    {#if at && (thrower ? unit.side !== selected?.side : !hand.pin || !ghost || unit.id !== selected?.id)}
      {const named = $derived(
        thrower ? unit.id === thrower.target : unit.id === hovered || (unit.id === selected?.id && !ghost),
      )}
      {const choice = $derived(hand.special.choiceOf(unit))}
      {const tags = $derived([...tagsOf(hand.special, unit), choice && headline(choice)])}
      <span
        class={{ ready: hand.commands(unit), named, choice }}
        style:translate="calc({Math.round(at[0])}px - 50%) calc({Math.round(at[1])}px - 50%)"
        data-piece={unit.name}
      >
        <SideMark side={unit.side} />{#if named}<bdi>
            {unit.name}
          </bdi>{/if}{#if !thrower && (named || unit.side === scene.deciding)}<Holder
            {hand}
            piece={unit}
          />{/if}
        {unit.troop === 'commander' ? '★' : unit.standing}{#if unit.down}<small>
            −{unit.down}
          </small>{/if}{#if unit.activated && hand.asked !== 'coins'}<small>✓</small>{/if}
        {#each tags.filter(Boolean) as tag, i (i)}<i><bdi>{tag}</bdi></i>{/each}
      </span>
    {/if}
  {/each}
</div>

<style>
  div {
    isolation: isolate;
  }
  span {
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding: 0 0.45em;
    border-radius: 1em;
    background: #2c2018;
    color: var(--cream);
    font-size: 0.78rem;
    font-weight: 700;
    white-space: nowrap;
  }
  .ready {
    background: #ffe14d;
    color: #2a1b08;
    box-shadow: 0 0 0 1px #2a1b08;
  }
  .choice {
    background: #6a2fa8;
    box-shadow: 0 0 0 1.5px #f3e0ff;
  }
  .named {
    z-index: 1;
  }
</style>
