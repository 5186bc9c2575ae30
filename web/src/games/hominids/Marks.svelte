<!-- @component A piece's Bedlam number, and an arrow over the one that is being given orders. -->
<script lang="ts">
  import { useCamera } from '../../table/camera.svelte';
  import { clamp } from '../../table/plane';
  import type { Stance } from './stances';

  let { stance, isChosen }: { stance: Stance; isChosen: boolean } = $props();
  const camera = useCamera();
  const pixel = $derived(clamp(camera.scale / 22, 0.72, 1.6) / camera.scale);
</script>

<g transform={camera.upright(stance.feet)} stroke="#21150d" stroke-linejoin="round">
  {#if stance.number !== null}
    <g transform="scale({pixel}) translate(-22 -2)" opacity={stance.called ? 0.7 : 1}>
      <path d="M0-10l10 7v6L0 10-10 3v-6z" fill="var(--side-{stance.side})" stroke-width="1.5" />
      <text y="4">{stance.number}</text>
    </g>
  {/if}
  {#if isChosen}
    <path
      transform="translate(0 {-stance.height * 1.16}) scale({1 / camera.scale})"
      d="M0 0l-8-11H8z"
      fill="#fff"
      stroke-width="2"
    />
  {/if}
</g>

<style>
  text {
    fill: #fff8e8;
    font-size: 12px;
    font-weight: 700;
    text-anchor: middle;
    stroke: none;
  }
</style>
