<!-- @component At one screen: each side's secrets face down, as a button beside the one that carries on. -->
<script lang="ts">
  import SideMark from '../design/SideMark.svelte';
  import Words from '../words/Words.svelte';
  import PutAway from './PutAway.svelte';
  import { useSession } from './session.svelte';
  import type { SharedScreen } from './shared-screen.svelte';

  let { screen }: { screen: SharedScreen } = $props();
  const session = useSession();
  const { sides } = session.summary;

  const holders = $derived(([0, 1] as const).filter((side) => screen.hides(side)));
</script>

{#if screen.open}
  {const { side, moments, still } = $derived(screen.open)}
  <div class="hands row buttons">
    {#if moments.length > 1}
      <div class="moments row buttons" role="group" aria-label="When to act">
        {#each moments as moment (moment.entry)}
          <button
            type="button"
            class="button"
            aria-pressed={moment === still}
            onclick={() => screen.turnTo(moment)}
          >
            {moment === moments[0] ? 'Now' : screen.kit?.occasion?.(moment.scene)}
          </button>
        {/each}
      </div>
    {/if}
    <PutAway name={sides[side]} onclick={() => screen.close()} />
  </div>
{:else if holders.length && screen.kit}
  <div class="hands row buttons" role="group" aria-label="Face down">
    {#if screen.coming}<p><span class="eyebrow">Next</span> <Words text={screen.coming} /></p>{/if}
    {#each holders as side (side)}
      {const mayPlay = $derived(screen.mayPlay(side))}
      <button
        type="button"
        class={['button hand', { primary: screen.needed === side, offered: mayPlay }]}
        aria-disabled={!session.settled}
        onclick={() => screen.ask(side)}
      >
        <small class="clipped"><SideMark {side} /> <bdi>{sides[side]}</bdi></small>
        {screen.kit.label(session.scene, side, mayPlay)}
      </button>
    {/each}
  </div>
{/if}

<style>
  .hands,
  .moments {
    flex: 1 0 100%;
    min-width: 0;
  }
  p {
    flex: 1 0 100%;
    font-size: 0.88rem;
    line-height: 1.2;
  }
  .moments .button {
    font-size: 0.9rem;
  }
  .hand {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0;
    min-width: 0;
    padding: 0.15rem 0.4rem;
    line-height: 1.15;
  }
  .offered:not(.primary) {
    border-color: #e0b0ff;
    background: #4a3568;
  }
  small {
    max-width: 100%;
    font-size: 0.8rem;
    font-weight: 400;
  }
</style>
