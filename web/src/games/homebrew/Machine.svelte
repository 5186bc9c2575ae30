<!-- @component A ship, a tank or an aeroplane, facing right. -->
<script lang="ts">
  import { LIVERIES } from '../fantasy/art/paints';

  let { drawing, side }: { drawing: 'ship' | 'tank' | 'aeroplane'; side: number | null } = $props();
  const { cloth, shade } = $derived(LIVERIES[side ? 1 : 0]);
</script>

<g stroke="#21150d" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
  {#if drawing === 'ship'}
    <path d="M-22-20v-78M14-20v-88M40-26l22-12" fill="none" />
    <path d="M-38-86h32q6 24 0 50h-32q7-26 0-50M-3-94h36q7 28 0 58H-3q8-30 0-58" fill="#fbf6e8" />
    <path d="M14-108l-22 5 22 5z" fill={cloth} />
    <path d="M-56-36h20v10h86Q42 0 28 0h-72q-10-14-12-36" fill="#6b4523" />
    <path d="M-50-20h95l-5 9h-87z" fill={cloth} stroke-width="2" />
    <path d="M-32-15h1m16 0h1m16 0h1m16 0h1" stroke-width="5" />
  {:else if drawing === 'tank'}
    <path d="M14-58h46v8H14z" fill={shade} />
    <path d="M-24-42l6-26h30l10 26zM-10-68v-6h16v6" fill={cloth} />
    <path d="M-54-22l8-20h82l18 20z" fill={cloth} />
    <rect x="-54" y="-24" width="108" height="24" rx="12" fill="#4a463c" />
    {#each [-40, -20, 0, 20, 40] as cx (cx)}<circle
        {cx}
        cy="-12"
        r="7"
        fill={shade}
        stroke-width="2"
      />{/each}
  {:else}
    <path d="M0 0v-50" stroke="#b5dde0" />
    <path d="M-58-92h12l12 22-22 4z" fill={shade} />
    <path d="M-56-70l88-10q18 2 18 12T32-54z" fill={cloth} />
    <path d="M2-90l-2 38M26-90l-2 38M54-86v36" fill="none" />
    <path d="M-12-96h50q4 6-2 7h-46zM-14-56h50q4 6-2 7h-46z" fill={shade} />
    <circle cx="-22" cy="-67" r="5" fill="#fbf6e8" stroke-width="2" />
  {/if}
</g>
