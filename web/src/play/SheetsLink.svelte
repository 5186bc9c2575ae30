<!-- @component A link to the printed sheets, which says so if a name on them had no font. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAnchorAttributes } from 'svelte/elements';
  import { download } from '../app/download';

  let { href, children, ...rest }: HTMLAnchorAttributes & { href: string; children: Snippet } = $props();

  let notice = $state('');
  let isBusy = false;

  async function print(event: MouseEvent) {
    event.preventDefault();
    if (isBusy) return;
    [isBusy, notice] = [true, ''];
    try {
      const answer = await fetch(href);
      if (answer.ok) {
        const name = /filename="(.*)"/.exec(answer.headers.get('Content-Disposition') ?? '')?.[1];
        download(name ?? 'sheets.pdf', await answer.blob());
        notice = decodeURIComponent(answer.headers.get('Sandtable-Warning') ?? '');
      } else notice = (await answer.json()).error;
    } catch {
      notice = 'Sandtable is not answering. Is it still running?';
    }
    isBusy = false;
  }
</script>

<a {...rest} {href} download onclick={print}>{@render children()}</a>
{#if notice}<span role="alert">{notice}</span>{/if}

<style>
  span {
    display: block;
    order: 1;
    width: 100%;
    color: var(--bad);
  }
  span::first-letter {
    text-transform: uppercase;
  }
</style>
