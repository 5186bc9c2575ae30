<script lang="ts">
  import { untrack } from 'svelte';
  import Lost from '../app/Lost.svelte';
  import { address } from '../app/router.svelte';
  import { server } from '../server/routes';
  import { Bench } from './bench.svelte';
  import Workbench from './Workbench.svelte';

  // Read once: a first save changes the id in the address, and the same file stays open.
  async function open() {
    const bench = await Bench.open(untrack(() => address.searchParams.get('file')) || 'none');
    return { bench, rulebook: await server.rulebook(bench.game.key) };
  }
</script>

{#await open() then opened}
  <Workbench {...opened} />
{:catch failure}
  <Lost title="This file cannot be opened" why={failure.message} />
{/await}
