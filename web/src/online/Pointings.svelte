<!-- @component Where players are pointing, over a table of any kind. -->
<script lang="ts">
  import type { Point } from '../table/plane';
  import type { Finger } from './finger.svelte';

  let { finger, pixelOf }: { finger: Finger; pixelOf: (at: Point) => Point | null } = $props();
</script>

{#each finger.shown as pointed (pointed)}
  {const pixel = $derived(pixelOf(pointed.at))}
  {#if pixel}
    <div style:left="{pixel[0]}px" style:top="{pixel[1]}px" style:--colour="var(--side-{pointed.side})">
      <span><bdi>{pointed.name}</bdi> <span class="unseen">is pointing at the table</span></span>
    </div>
  {/if}
{/each}

<style>
  div {
    position: absolute;
    pointer-events: none;
  }
  div::before,
  div::after {
    position: absolute;
    inset: -1.2rem;
    border: 3px solid var(--colour);
    border-radius: 50%;
    box-shadow:
      0 0 0 2px var(--cream),
      inset 0 0 0 2px var(--cream);
    content: '';
  }
  div::after {
    animation: ripple 1s ease-out 3;
  }
  div > span {
    position: absolute;
    bottom: 1.5rem;
    padding: 0 0.5rem;
    border: 2px solid var(--colour);
    border-radius: 1rem;
    background: var(--cream);
    color: var(--outline);
    font-weight: 700;
    white-space: nowrap;
    translate: -50% 0;
  }
  @keyframes ripple {
    to {
      opacity: 0;
      scale: 2.6;
    }
  }
</style>
