<!-- @component A piece's Rage, wounds and Bedlam number, on a tag under its base. -->
<script lang="ts">
  import { useCamera } from '../../table/camera.svelte';
  import { clamp } from '../../table/plane';
  import Token from './art/Token.svelte';
  import type { Stance } from './stances';

  let { stance, named }: { stance: Stance; named: boolean } = $props();
  const camera = useCamera();

  const counts = $derived(
    (
      [
        ['rage', stance.rage],
        ['wound', stance.wounds],
      ] as const
    ).filter(([, count]) => count > 0),
  );
  const CELL = 25;
  const pixel = $derived(clamp(camera.scale / 22, 0.72, 1.6) / camera.scale);
  const under = $derived(stance.tally ? [stance.tally * stance.height * 0.28, -0.5] : [0, stance.base / 2]);
  const letters = $derived([...stance.name]);
  const name = $derived(letters.length > 10 ? `${letters.slice(0, 9).join('')}…` : stance.name);
</script>

<g transform="{camera.upright([stance.feet[0], stance.at[1]])} translate({under}) scale({pixel})">
  {#if counts.length}
    <g transform="translate({((stance.tally - 1) * counts.length * CELL) / 2} 8)">
      <rect x="-1" y="-8.5" width={counts.length * CELL + 2} height="17" rx="8.5" fill="#21150d" />
      {#each counts as [of, count], i (of)}
        <g transform="translate({i * CELL + 7.5} 0) scale(0.85)"><Token {of} /></g>
        <text x={i * CELL + 18} y="4.3" font-size={count > 9 ? 11 : 14}>{count}</text>
      {/each}
    </g>
  {/if}
  {#if named}<text class="name" y={counts.length ? 28 : 12}>{name}</text>{/if}
  {#if stance.number !== null}
    <g transform="translate(-22 -12)" opacity={stance.called ? 0.7 : 1}>
      <path
        d="M0-10l10 7v6L0 10-10 3v-6z"
        fill="var(--side-{stance.side})"
        stroke="#21150d"
        stroke-width="1.5"
      />
      <text y="4" font-size="12">{stance.number}</text>
    </g>
  {/if}
</g>

<style>
  text {
    fill: #fff8e8;
    font-weight: 700;
    text-anchor: middle;
  }
  .name {
    font-size: 13px;
    stroke: #21150d;
    stroke-width: 3;
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
