<!-- @component Arrows, fire, spells and numbers in flight. -->
<script lang="ts">
  import { useCamera } from '../../../table/camera.svelte';
  import { bowed, xy, type Point } from '../../../table/plane';
  import { INK } from '../art/paints';
  import Sigil, { SPELL_COLOURS } from '../art/Sigil.svelte';
  import type { Flourish } from '../show.svelte';
  import { bearing } from '../../../table/bases';
  import Label from '../../../table/Label.svelte';

  /** `width` is a base's, which everything here is scaled to. */
  let { flourish, width }: { flourish: Flourish; width: number } = $props();
  const camera = useCamera();
  const { at, share } = $derived(flourish);

  const flight = (from: Point, to: Point, share: number) => bowed(from, to, share, 0.55 * camera.sign);
  const STAR =
    'M0-50l10 30 28-16-14 28 28 10-30 8 14 30-28-18L0 52l-9-30-29 15 16-28-30-10 30-8-13-29 26 17z';
</script>

{#if flourish.kind === 'arrows'}
  {#each [-2, -1, 0, 1, 2, 0.5, -1.5] as file, i (i)}
    {const own = $derived(share * 1.35 - i * 0.055)}
    {const shift = $derived(([x, y]: Point): Point => [
      x + file * width * 0.16,
      y + ((i % 3) - 1) * width * 0.07,
    ])}
    {const [here, next] = $derived(
      [own, own + 0.02].map((s) => flight(shift(flourish.from), shift(at), s)) as [Point, Point],
    )}
    {#if own > 0 && own < 1}
      <g
        transform="translate({xy(here)}) rotate({-bearing(here, next)}) scale({width / 100})"
        stroke-linecap="round"
      >
        <path d="M0-13V11" stroke={INK} stroke-width="3.6" />
        <path d="M0-13V11M-3-16l3 4 3-4" fill="none" stroke="#fff3cf" stroke-width="1.6" />
        <path d="M-3 8l3 8 3-8z" fill={INK} />
      </g>
    {/if}
  {/each}
{:else if flourish.kind === 'fireball'}
  {#each [5, 4, 3, 2, 1, 0] as lag (lag)}
    {const [cx, cy] = $derived(flight(flourish.from, at, Math.max(share - lag * 0.04, 0)))}
    <circle
      {cx}
      {cy}
      r={width * (0.2 - lag * 0.026)}
      fill={lag > 2 ? '#c8381a' : lag ? '#ff8f26' : '#ffe58a'}
      opacity={1 - lag * 0.12}
    />
  {/each}
{:else if flourish.kind === 'spell'}
  {const landed = $derived(Math.max(share * 2 - 1, 0))}
  <circle
    cx={at[0]}
    cy={at[1]}
    r={width * 0.85 * Math.sqrt(landed)}
    fill={SPELL_COLOURS[flourish.drawing]}
    fill-opacity="0.6"
    stroke="#fff6dc"
    stroke-width={width * 0.05}
    opacity={1 - landed}
  />
  <g
    transform={camera.upright(
      flight(flourish.from, at, Math.min(share * 2, 1)),
      (width / 80) * (1 + landed * 0.7),
    )}
    opacity={1 - landed ** 3}
  >
    <Sigil drawing={flourish.drawing} />
  </g>
{:else if flourish.kind === 'clash'}
  <g transform={camera.upright(at, (width / 190) * (0.5 + share))} opacity={1 - share ** 3}>
    <path d={STAR} fill="#ffd34d" stroke={INK} stroke-width="3" stroke-linejoin="round" />
    <path d={STAR} transform="scale(0.5) rotate(20)" fill="#fff" />
  </g>
{:else if flourish.kind === 'number'}
  <g opacity={1 - share ** 5}>
    <Label {at} down={8 - 26 * share} size={26} colour={flourish.good ? '#c8f58a' : '#ff9a7a'}>
      {flourish.words}
    </Label>
  </g>
{/if}
