<!-- @component A button that fetches a file to keep, and says so if that failed or something is amiss in the file. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Attempt } from '../server/attempt.svelte';
  import { Failure, type Download } from '../server/request';
  import Trouble from '../server/Trouble.svelte';
  import { download } from './download';

  interface Props {
    ask: () => Promise<Download>;
    class?: string;
    children: Snippet;
  }
  let { ask, class: look = 'button', children }: Props = $props();

  const attempt = new Attempt();

  async function keep() {
    const { name, file, warning } = await ask();
    download(name, file);
    if (warning) throw new Failure(warning);
  }
</script>

<button type="button" class={look} onclick={() => attempt.once(keep)}>{@render children()}</button>
{#if attempt.failure}<div><Trouble failure={attempt.failure} /></div>{/if}

<style>
  /* Below the whole of a row of buttons. */
  .button + div {
    order: 1;
    width: 100%;
  }
</style>
