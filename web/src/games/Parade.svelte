<!-- @component Survivors in a row under a sky, each turned toward the middle, for a victory screen. -->
<script lang="ts" generics="Marcher">
  import type { Snippet } from 'svelte';

  interface Props {
    marchers: Marcher[];
    /** Its colour overhead, and at the horizon. */
    sky: [string, string];
    /** Drawn 510 wide and 175 high, about the middle of its top edge. */
    scenery: Snippet;
    /** With its feet at the origin, facing right. */
    figure: Snippet<[Marcher, number]>;
  }
  let { marchers, sky, scenery, figure }: Props = $props();
  const id = $props.id();

  const gap = $derived(Math.min(470 / marchers.length, 100));
</script>

<svg class="vignette" viewBox="-255 0 510 175" aria-hidden="true">
  <linearGradient {id} x2="0" y2="1">
    <stop stop-color={sky[0]} />
    <stop offset="0.82" stop-color={sky[1]} />
  </linearGradient>
  <path d="M-255 0h510v175h-510z" fill="url(#{id})" />
  {@render scenery()}
  {#each marchers as marcher, i (i)}
    {const x = $derived((i - (marchers.length - 1) / 2) * gap)}
    <g transform="translate({x} {160 + (i % 2) * 6}) scale({x > 0 ? -1 : 1} 1)">
      <ellipse rx="32" ry="6" fill="#2a2a1255" />
      {@render figure(marcher, i)}
    </g>
  {/each}
</svg>
