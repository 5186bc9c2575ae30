<!-- @component Imports a saved game or campaign, and goes to it. -->
<script lang="ts">
  import { go } from '../app/router.svelte';
  import FileButton from '../home/FileButton.svelte';
  import { Failure } from '../server/request';
  import Trouble from '../server/Trouble.svelte';
  import { importSave } from './routes';

  interface Props {
    kind?: 'game' | 'campaign';
    send?: (file: File) => Promise<{ id: string }>;
  }
  let { kind = 'game', send = importSave }: Props = $props();

  /** A browser may drop the server's answer to an upload that it cut short, so the size is checked here too. */
  const MOST_BYTES = 64 * 2 ** 20;
  let failure = $state.raw<Failure | null>(null);

  async function open(file: File) {
    try {
      if (file.size > MOST_BYTES)
        throw new Error(`${file.name} is larger than the limit of 64 MB for a saved ${kind}.`);
      go(`/${kind}s/${(await send(file)).id}`);
    } catch (error) {
      failure = Failure.of(error);
    }
  }
</script>

<div class="row">
  <FileButton label="Open a saved {kind}…" accept=".json" onfile={open} />
  {#if failure}<Trouble {failure} />{/if}
</div>
