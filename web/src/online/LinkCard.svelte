<!-- @component One link, to copy or to scan. -->
<script lang="ts">
  import CopyLink from '../app/CopyLink.svelte';
  import type { Link } from '../wire/protocol';

  let { link, title, isOut, ontoggle }: { link: Link; title: string; isOut: boolean; ontoggle: () => void } =
    $props();

  /** Scanners need four light modules all round. */
  const MARGIN = 4;
  const size = $derived(link.qr.length + 2 * MARGIN);
  const dark = $derived(
    link.qr
      .flatMap((row, y) =>
        [...row.matchAll(/#+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
      )
      .join(''),
  );
</script>

<CopyLink url={link.url} label="Link for {title}">
  <button type="button" class="button" aria-label="QR code" aria-pressed={isOut} onclick={ontoggle}>
    QR
  </button>
</CopyLink>
{#if isOut}
  <svg viewBox="{-MARGIN} {-MARGIN} {size} {size}" role="img" aria-label="QR code of the link for {title}">
    <path d={dark} />
  </svg>
{/if}

<style>
  svg {
    justify-self: center;
    width: 12rem;
    border-radius: 6px;
    background: #fff;
    shape-rendering: crispEdges;
  }
</style>
