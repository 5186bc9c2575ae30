<!-- @component The two sides of a scenario, face to face. -->
<script lang="ts">
  import { GROUNDS } from '../../table/grounds';
  import type { Ingredients } from '../../wire/protocol';
  import { files } from '../../workshop/shelf';
  import Figure from './Figure.svelte';
  import { looksOf } from './looks';
  import type { Scene } from './wire';

  let { scenario }: { scenario: Ingredients['scenario'] } = $props();
  const id = $props.id();

  /** From the back to the front. */
  const PLACES = [
    { x: 256, y: 238, size: 0.85 },
    { x: 172, y: 258, size: 1.1 },
    { x: 72, y: 282, size: 1.45 },
  ];

  async function cast() {
    const opening = await files.opening({ scenario });
    const table = { scene: opening.scene as Scene, pictures: opening.pictures };
    const figures = ([0, 1] as const).flatMap((side) => {
      const own = table.scene.pieces.filter((piece) => piece.side === side);
      const all = own.length ? own : table.scene.kinds.map((_, kind) => ({ kind, side }));
      const picked = [0, 1, 2].flatMap((i) => all[Math.floor((i * all.length) / 3)] ?? []);
      return picked.toReversed().map((piece, i) => ({ looks: looksOf(table, piece), ...PLACES[i] }));
    });
    return { figures, shades: GROUNDS[table.scene.ground].shades };
  }
</script>

<svg viewBox="0 0 640 300" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <linearGradient {id} x2="0" y2="1">
    <stop stop-color="#4f76a8" />
    <stop offset="0.7" stop-color="#f3e3b4" />
  </linearGradient>
  <path d="M0 0h640v300H0z" fill="url(#{id})" />
  <path d="M0 196l90-46 70 30 96-52 110 58 84-36 100 40 90-24v134H0z" fill="#8393a0" />
  {#await cast() then { figures, shades }}
    <path d="M0 208q160-24 320-6t320-8v106H0z" fill="rgb({shades[1].join(' ')})" />
    <path d="M0 262q200-24 380-6t260-4v48H0z" fill="rgb({shades[2].join(' ')})" />
    {#each figures as { looks, x = 0, y, size = 1 }, variant (variant)}
      <g transform="translate({320 + (looks.side ? x : -x)} {y}) scale({looks.side ? -size : size} {size})">
        <ellipse rx="34" ry="6" fill="#2a2a1255" />
        <Figure {...looks} {variant} />
      </g>
    {/each}
  {:catch}
    <!-- The sky and the hills will do. -->
  {/await}
</svg>
