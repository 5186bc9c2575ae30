<!-- @component The orders for the unit in hand, along the foot of the table, where a thumb can reach them. -->
<script lang="ts">
  import IconButton from '../../design/IconButton.svelte';
  import type { WoodenHand } from './hand.svelte';
  import type { Battle, Formation, Query } from './wire';

  let { play, hand }: { play: Battle; hand: WoodenHand } = $props();

  const { choices, ghost, thrower, selected } = $derived(hand);
  const order: Query | undefined = $derived(hand.pin?.query);
  const player = $derived(selected && hand.playerOf(selected));
  const isWaiting = $derived(selected?.status === 'waiting');
  const NAMES: Record<Formation, string> = { line: 'Line', column: 'Column', square: 'Square' };
  const formations = $derived(
    (['line', 'column', 'square'] as const).filter((one) =>
      choices?.reaches.some(({ formation }) => formation === one),
    ),
  );
  const deed = $derived.by(() => {
    if (order?.type === 'aim' || ghost?.melee) return 'Charge!';
    if (isWaiting) return 'Set down';
    if (ghost?.cost !== 0) return 'March';
    return ghost.formation === selected?.formation ? 'Turn' : `Form ${ghost.formation}`;
  });
  const bends = $derived(
    order?.type === 'drag' &&
      ghost?.action &&
      ghost.batons.length === 1 &&
      !order.via?.length &&
      choices?.reaches.some(({ formation, batons }) => formation === hand.formation && batons > 1),
  );
</script>

{#if thrower && !thrower.loosed && !thrower.pull}
  <div class="bar wood apart" role="group" aria-label="Unit’s orders">
    <button type="button" class="button" onclick={() => hand.cancel()}>Back</button>
    <p class="how">
      {#if player}<b><bdi>{player}</bdi></b>: drag{:else}Drag{/if} back, and let go to toss
    </p>
    {#if thrower.firing.targets.length > 1}
      <button type="button" class="button" data-repeats onclick={() => thrower.faceNext(1)}>
        Next target
      </button>
    {/if}
  </div>
{:else if hand.asked === 'coins'}
  <div class="bar wood"><p class="how">Tap a yellow unit to spend a coin on it</p></div>
{:else if !thrower && choices && selected && hand.commands(selected) && !hand.dragging}
  <div class="bar wood" role="group" aria-label="Unit’s orders">
    {#if isWaiting && !order}
      <p class="how">Tap a place for <b><bdi>{selected.name}</bdi></b></p>
      <button type="button" class="button primary" onclick={() => (hand.deployingAll = true)}>
        Set them all out for me
      </button>
    {:else if hand.moving && formations.length > 1}
      <span>
        {#each formations as formation (formation)}
          <button
            type="button"
            class="button"
            aria-pressed={hand.formation === formation}
            onclick={() => hand.reform(formation)}
          >
            {NAMES[formation]}
          </button>
        {/each}
      </span>
    {/if}
    {#if hand.moving && order?.type !== 'aim' && (order || !isWaiting)}
      <span>
        <IconButton icon="anticlockwise" label="Wheel left" onclick={() => hand.pivot(-15)} />
        <IconButton icon="clockwise" label="Wheel right" onclick={() => hand.pivot(15)} />
      </span>
    {/if}
    <span>
      {#if bends}<button type="button" class="button" onclick={() => hand.bend()}>Bend here</button>{/if}
      {#if choices.firing && (!order || hand.mark !== undefined)}
        <button type="button" class={['button', { primary: !order }]} onclick={() => hand.takeAim()}>
          Take aim
        </button>
      {/if}
      {#if order}
        <IconButton icon="close" label="Cancel the move" onclick={() => hand.cancel()} />
        <button
          type="button"
          class="button primary"
          aria-disabled={!ghost?.action}
          onclick={() => hand.confirm()}
        >
          {deed}
        </button>
      {:else if choices.pass && hand.asked === 'activate'}
        <button type="button" class="button" onclick={() => choices.pass && play.act(choices.pass)}>
          Stay
        </button>
      {/if}
    </span>
  </div>
{/if}

<style>
  .bar,
  span {
    display: flex;
    justify-content: center;
    gap: 3px;
  }
  .bar {
    position: absolute;
    inset: auto 0.4rem 0.4rem;
    flex-wrap: wrap;
    gap: 4px 0.6rem;
  }
  .bar :global(.button) {
    box-shadow: 0 2px 6px #0007;
    pointer-events: auto;
  }
  .bar :global(.button:not(.icon)) {
    padding-inline: 0.7rem;
  }
  .bar .button[aria-pressed='true'] {
    background: var(--ink);
  }
  .apart {
    flex-wrap: nowrap;
    justify-content: space-between;
  }
  .apart .button {
    flex: none;
  }
  .how {
    align-self: center;
    padding: 0.25rem 0.7rem;
    border-radius: 1rem;
    background: var(--surface);
    font-size: 0.92rem;
    line-height: 1.1;
    text-align: center;
  }
</style>
