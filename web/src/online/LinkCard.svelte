<!-- @component One link, to copy or to scan. -->
<script lang="ts">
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

  let field: HTMLInputElement;
  let copied = $state('');

  async function copy() {
    field.select();
    // A page on plain HTTP, as on a home network, has no `navigator.clipboard`.
    const written = await navigator.clipboard?.writeText(link.url).then(
      () => true,
      () => false,
    );
    if (written || document.execCommand('copy')) copied = link.url;
  }
</script>

<p class="inline">
  <input
    class="grow"
    readonly
    value={link.url}
    aria-label="Link for {title}"
    bind:this={field}
    onfocus={() => field.select()}
  />
  <button type="button" class="button" onclick={copy}>{copied === link.url ? 'Copied' : 'Copy'}</button>
  <button type="button" class="button" aria-label="QR code" aria-pressed={isOut} onclick={ontoggle}>
    QR
  </button>
</p>
{#if isOut}
  <svg viewBox="{-MARGIN} {-MARGIN} {size} {size}" role="img" aria-label="QR code of the link for {title}">
    <path d={dark} />
  </svg>
{/if}

<style>
  input {
    font-size: 0.9rem;
  }
  svg {
    justify-self: center;
    width: 12rem;
    border-radius: 6px;
    background: #fff;
    shape-rendering: crispEdges;
  }
</style>
