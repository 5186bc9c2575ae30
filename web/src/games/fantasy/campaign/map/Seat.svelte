<!-- @component A province's seat at the origin: a castle for a capital and otherwise a tower, with its holder's flag. -->
<script lang="ts">
  import { LIVERIES } from '../../art/paints';
  import type { Side } from '../../wire';

  let { holder, capital }: { holder: Side | null; capital: boolean } = $props();
  const top = $derived(capital ? -21 : -12);
</script>

<g stroke="#33230f" stroke-width="1.1" stroke-linejoin="round" fill="#f3e7c9">
  <ellipse cy="7" rx={capital ? 21 : 11} ry="3.5" fill="#33230f30" stroke="none" />
  {#if capital}
    <path d="M-6 0v-21h3v3h2v-3h2v3h2v-3h3V0z" />
    <path d="M-17 7v-19h3v3h2v-3h3v8H9v-8h3v3h2v-3h3V7z" />
  {:else}
    <path d="M-7 7l1-13h-2v-6h4v2h2v-2h4v2h2v-2h4v6h-2l1 13z" />
  {/if}
  <path d="M-2.5 7V2a2.5 2.5 0 0 1 5 0v5z" fill="#33230f" />
  {#if holder !== null}
    <g transform="translate(0 {top})">
      <path d="M0 0v-17" />
      <path
        d={holder ? 'M0-17h9a5.5 5.5 0 0 1 0 11H0z' : 'M0-17.5l17 6-17 6z'}
        fill={LIVERIES[holder].cloth}
      />
    </g>
  {/if}
</g>
