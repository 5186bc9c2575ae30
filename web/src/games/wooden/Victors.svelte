<!-- @component The winners on parade, for the result. After a draw both armies stand there. -->
<script lang="ts">
  import { flag } from './art/castings';
  import { horseman } from './art/horseman';
  import Painted from './art/Painted.svelte';
  import { soldier } from './art/soldier';
  import type { Side } from './wire';

  let { winner }: { winner: Side | null } = $props();
</script>

<svg class="vignette" viewBox="-200 -122 400 137" aria-hidden="true">
  <path d="M-200-122h400V0h-400z" fill="#7fa396" />
  <path d="M-200-70h400" stroke="#8fb1a3" stroke-width="110" stroke-dasharray="16" />
  <path d="M-200-38h400v20h-400z" fill="#f1e7d0" />
  <path d="M-200-18h400v33h-400z" fill="#c99a62" />
  {#each [-1, 1] as way (way)}
    {const side = $derived(winner ?? (way < 0 ? 0 : 1))}
    <g transform="translate({way * 62} -6) scale({way * 0.74} 0.74)">
      <Painted painting={flag(side)} base={26} />
    </g>
    <g transform="translate({way * 34} 4) scale({-way} 1)">
      <Painted painting={horseman(side, way < 0 || winner === null ? 'general' : 'trooper')} base={61} />
    </g>
    {#each ['officer', 'veteran', 'private'] as const as rank, place (rank)}
      <g transform="translate({way * (98 + place * 36)} 4)">
        <Painted painting={soldier(side, rank, 'front')} base={30} />
      </g>
    {/each}
  {/each}
</svg>
