<!-- @component Two tribes fall out at sunset. -->
<script lang="ts">
  import ApeMan from './art/ApeMan.svelte';
  import { looksOf } from './art/breeds';
  import Rock from './art/Rock.svelte';

  const id = $props.id();
  const CAST = [
    { side: 0, index: 2, x: 52, y: 236, size: 0.72, pose: 'rock' },
    { side: 1, index: 1, x: 592, y: 236, size: 0.72, pose: 'windUp' },
    { side: 0, index: 1, x: 130, y: 256, size: 0.95, pose: 'hurl' },
    { side: 1, index: 4, x: 516, y: 256, size: 0.92, pose: 'flinch', wounds: 2 },
    { side: 0, index: 0, x: 242, y: 280, size: 1.3, pose: 'roar', rage: 2 },
    { side: 1, index: 0, x: 402, y: 280, size: 1.25, pose: 'club' },
  ] as const;
</script>

<svg viewBox="0 0 640 300" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <linearGradient id="{id}-sky" x2="0" y2="1">
    <stop stop-color="#6b3550" />
    <stop offset="0.4" stop-color="#dd7440" />
    <stop offset="0.75" stop-color="#f8d27c" />
  </linearGradient>
  <path d="M0 0h640v300H0z" fill="url(#{id}-sky)" />
  <circle cx="325" cy="176" r="84" fill="#ffe9a8" opacity="0.35" />
  <circle cx="325" cy="176" r="58" fill="#fff0bd" />
  <path
    d="M104 92q-22-16-6-30-14-24 14-30 12-24 42-12 34-8 36 16-20 20-48 18 2 20-22 22z"
    fill="#5a3348"
    opacity="0.5"
  />
  <path
    d="M0 190l52-34 40-62h12l6 5 14-5 44 62 70 40 130 6 66-32 34 8 54-40 48 30 70-14v90H0z"
    fill="#8d4a48"
  />
  <path d="M92 94h12l6 5 14-5 9 13-10-3-3 22-9-18-10 12-2-15-13 3z" fill="#ff9b3d" />
  <path d="M0 206q110-22 230-4t230-4 180 0v102H0z" fill="#7a6a36" />
  <g fill="#402a28">
    <path d="M566 204q4-34-6-52l-22-20h6l20 14 2-16h5l1 20 22-18h6l-26 26q-3 22 2 46z" />
    <path d="M512 134q6-16 34-16 20-12 46-2 30 0 36 18-56 6-116 0" />
    <path d="M420 62l14 4 4-5 3 6 15-2-17 8zM462 44l10 3 3-4 2 5 11-2-13 6z" />
  </g>
  <path d="M0 226q160-20 320-4t320-6v84H0z" fill="#9a9446" />
  <path d="M0 268q200-24 380-6t260-4v42H0z" fill="#b0a052" />
  <path
    d="M160 150Q300 -50 468 70"
    fill="none"
    stroke="#fff6d8"
    stroke-width="3"
    stroke-dasharray="1 11"
    stroke-linecap="round"
  />
  <g transform="translate(484 84) rotate(30) scale(1.3)"><Rock /></g>
  {#each CAST as { side, index, x, y, size, ...marks } (x)}
    <g transform="translate({x} {y}) scale({side ? -size : size} {size})">
      <ellipse rx="40" ry="7" fill="#3a2a1255" />
      <ApeMan looks={looksOf(side, index)} {...marks} />
    </g>
  {/each}
  <path
    d="M24 298q0-14-10-22m16 22q-2-18 4-28m2 28q2-12 12-16M606 298q0-14-10-22m16 22q-2-18 4-28m2 28q2-12 12-16M318 296q0-8-6-13m10 13q0-11 3-16"
    fill="none"
    stroke="#55652a"
    stroke-width="3"
    stroke-linecap="round"
  />
</svg>
