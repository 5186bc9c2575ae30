<!-- @component Dice and a word over the table. The log says the same, so a screen reader skips it. -->
<script lang="ts">
  import { settings } from '../../app/settings.svelte';
  import Die from '../../design/Die.svelte';
  import { useCamera } from '../../table/camera.svelte';
  import { clamp } from '../../table/plane';
  import type { Shout } from './show.svelte';

  let { shout }: { shout: Shout } = $props();
  const camera = useCamera();
  const [x, y] = $derived(camera.toScreen(shout.at));
  let width = $state(0);
</script>

<div
  class={{ loud: shout.loud }}
  aria-hidden="true"
  bind:offsetWidth={width}
  style:left="{clamp(x, width / 2, camera.width - width / 2)}px"
  style:top="{Math.max(y - clamp(camera.scale * 3.1, 34, 110), 44)}px"
  style:animation-duration="{1.6 / settings.speed}s"
>
  {#each shout.rolls ?? [] as { dice, faces, side, then }, i (i)}
    {#if i}<small>v</small>{/if}
    {#each dice as value, j (j)}<Die {value} {faces} {side} rolled />{/each}
    {#if then}<span>{then}</span>{/if}
  {/each}
  {#if shout.words}<span>{shout.words}</span>{/if}
</div>

<style>
  div {
    --die: 1.9rem;
    position: absolute;
    display: flex;
    align-items: center;
    gap: 0.25rem;
    color: #fff8e8;
    font: 800 1.1rem var(--serif);
    font-variant-numeric: lining-nums;
    white-space: nowrap;
    translate: -50% -100%;
    opacity: 0;
    animation: linger linear;
  }
  span,
  small {
    -webkit-text-stroke: 5px var(--outline);
    paint-order: stroke;
    stroke-linejoin: round;
  }
  small {
    margin: 0 0.4rem;
  }
  .loud {
    color: #ffdf4a;
    font-size: 1.45rem;
  }
  @keyframes linger {
    0%,
    80% {
      opacity: 1;
    }
  }
</style>
