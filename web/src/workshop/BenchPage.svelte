<script lang="ts">
  import { untrack } from 'svelte';
  import Lost from '../app/Lost.svelte';
  import { address } from '../app/router.svelte';
  import { server } from '../server/routes';
  import { Bench } from './bench.svelte';
  import { kindOf } from './content';
  import { openFile } from './open';
  import Workbench from './Workbench.svelte';

  // Read once: a first save changes the id in the address, and the same file stays open.
  async function open() {
    const file = await openFile(untrack(() => address.searchParams.get('file')) || 'none');
    if (kindOf(file.content) === 'game')
      return { file, Desk: (await import('./game/GameBench.svelte')).default };
    const bench = await Bench.open(file);
    return { bench, rulebook: await server.rulebook(bench.game.key) };
  }
</script>

{#await open() then opened}
  {#if opened.Desk}<opened.Desk file={opened.file} />{:else}<Workbench {...opened} />{/if}
{:catch failure}
  <Lost title="This file cannot be opened" why={failure.message} />
{/await}
