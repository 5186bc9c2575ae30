<!-- @component The survivors, for the victory screen. After a draw both tribes stand there. -->
<script lang="ts">
  import Figure from './art/Figure.svelte';
  import type { Scene, Side } from './wire';

  let { scene, winner }: { scene: Scene; winner: Side | null } = $props();
  const id = $props.id();

  const survivors = $derived(
    ([0, 1] as const)
      .filter((side) => winner === null || side === winner)
      .flatMap((side) =>
        scene.pieces
          .filter((piece) => piece.side === side)
          .map((piece, index) => ({ ...piece, index }))
          .filter(({ status }) => status !== 'fallen')
          .slice(0, winner === null ? 3 : 6),
      ),
  );
  const gap = $derived(Math.min(470 / survivors.length, 105));
</script>

<svg viewBox="-255 0 510 175" aria-hidden="true">
  <linearGradient {id} x2="0" y2="1">
    <stop stop-color="#a24c48" />
    <stop offset="0.8" stop-color="#f8d27c" />
  </linearGradient>
  <path d="M-255 0h510v175h-510z" fill="url(#{id})" />
  <circle cy="130" r="95" fill="#fff0bd" opacity="0.7" />
  <path d="M-255 150Q0 116 255 150v25h-510z" fill="#9a9446" />
  {#each survivors as { id, side, index, drawing, regalia, rage, wounds, crippled }, i (id)}
    {const x = $derived((i - (survivors.length - 1) / 2) * gap)}
    <g transform="translate({x} {160 + (i % 2) * 6}) scale({x > 0 ? -0.95 : 0.95} 0.95)">
      <ellipse rx="36" ry="6" fill="#3a2a1255" />
      <Figure
        {side}
        {index}
        {drawing}
        {regalia}
        {rage}
        {wounds}
        {crippled}
        pose={winner === null ? 'stand' : i % 2 ? 'roar' : 'cheer'}
      />
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
