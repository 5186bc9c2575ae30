<!-- @component Two hosts meet below a wizard's tower. -->
<script lang="ts">
  import Figure from './art/Figure.svelte';

  const id = $props.id();
  const CAST = [
    { drawing: 'giant', side: 1, x: 548, y: 244, size: 0.78 },
    { drawing: 'missile_foot', side: 0, x: 30, y: 236, size: 0.66 },
    { drawing: 'missile_foot', side: 0, x: 74, y: 238, size: 0.66 },
    { drawing: 'lord', side: 0, x: 140, y: 246, size: 0.82 },
    { drawing: 'ogres', side: 1, x: 470, y: 258, size: 0.74 },
    { drawing: 'men_at_arms', side: 0, x: 48, y: 284, size: 0.86 },
    { drawing: 'men_at_arms', side: 0, x: 100, y: 288, size: 0.88 },
    { drawing: 'warband', side: 1, x: 596, y: 288, size: 0.88 },
    { drawing: 'shieldwall', side: 1, x: 448, y: 288, size: 0.92 },
    { drawing: 'shieldwall', side: 1, x: 392, y: 284, size: 0.92 },
    { drawing: 'knights', side: 0, x: 226, y: 286, size: 1.2 },
  ] as const;
</script>

<svg viewBox="0 0 640 300" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <linearGradient id="{id}-sky" x2="0" y2="1">
    <stop stop-color="#2d3566" />
    <stop offset="0.4" stop-color="#7a7fb0" />
    <stop offset="0.72" stop-color="#f6d9a8" />
  </linearGradient>
  <path d="M0 0h640v300H0z" fill="url(#{id}-sky)" />
  <path d="M96 30a24 24 0 1 0 26 34 21 21 0 0 1-26-34" fill="#fff3cf" />
  <path
    d="M40 40h.01M170 26h.01M216 58h.01M430 22h.01M612 30h.01M282 18h.01"
    stroke="#fff3cf"
    stroke-width="3"
    stroke-linecap="round"
  />
  <path d="M0 180l70-62 44 34 56-52 84 76 110-8 70-58 52 44 60-40 94 62v60H0z" fill="#6a6c9c" />
  <path d="M170 100l22 20-13-3-7 10-8-11-12 1zM434 110l20 17-12-2-8 8-6-9-11 1z" fill="#e4e0f0" />
  <path
    d="M250 210q30-40 52-44v-34h6v6h6v-6h6v14h8V92h-5l17-36 17 36h-5v48h14v-16h-3l11-20 11 20h-3v46q26 10 48 40z"
    fill="#413e6b"
  />
  <path d="M337 112v-9a3 3 0 0 1 6 0v9zM372 140v-8h4v8z" fill="#ffd866" />
  <path d="M0 208q140-26 320-6t320-10v108H0z" fill="#4f7a45" />
  <path d="M0 236q180-20 340-4t300-6v74H0z" fill="#6a9448" />
  <path d="M0 274q220-22 400-6t240-4v36H0z" fill="#7fa550" />
  <path
    d="M176 160Q250 10 372 44"
    fill="none"
    stroke="#ffd866"
    stroke-width="4"
    stroke-dasharray="1 11"
    stroke-linecap="round"
  />
  <g transform="translate(-34 -32)">
    <circle cx="452" cy="84" r="28" fill="#ffb347" opacity="0.3" />
    <path d="M458 70q-22-10-52-8l16 8-22 4 26 6-10 8q18 2 30 10a15 15 0 0 0 12-28z" fill="#f4711f" />
    <circle cx="452" cy="84" r="9" fill="#fff0a8" />
  </g>
  {#each CAST as { drawing, side, x, y, size }, variant (x)}
    <g transform="translate({x} {y}) scale({side ? -size : size} {size})">
      <ellipse rx={drawing === 'knights' || drawing === 'giant' ? 60 : 30} ry="7" fill="#1f371755" />
      <Figure {drawing} {side} {variant} />
    </g>
  {/each}
</svg>
