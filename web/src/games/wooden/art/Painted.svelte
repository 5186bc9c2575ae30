<!-- @component A painted flat on its base, as SVG in millimetres with the origin under its feet. -->
<script lang="ts">
  import { INK, MARGIN, OUTLINE, PLYWOOD, type Painting } from './paint';

  let { painting, base = 0 }: { painting: Painting; base?: number } = $props();
</script>

<g stroke-linejoin="round" stroke-linecap="round">
  {#each painting as { d, width, shift, soft }, i (i)}
    {#if !soft}
      <path
        {d}
        transform={shift && `translate(${shift})`}
        fill="none"
        stroke={PLYWOOD}
        stroke-width={(width ?? 0) + 2 * MARGIN}
      />
    {/if}
  {/each}
  {#each painting as { d, colour, width, soft, shift }, i (i)}
    <path
      {d}
      transform={shift && `translate(${shift})`}
      fill={width ? 'none' : colour}
      stroke={width ? colour : soft ? null : INK}
      stroke-width={width ?? OUTLINE}
    />
  {/each}
  {#if base}<rect
      x={-base / 2}
      width={base}
      height="3.5"
      rx="0.8"
      fill={PLYWOOD}
      stroke="#5b3a1c"
      stroke-width="0.6"
    />{/if}
</g>
