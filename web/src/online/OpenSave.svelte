<!-- @component Imports a saved game or campaign, and goes to it. -->
<script lang="ts" module>
  const MOST_BYTES = 64 * 2 ** 20;

  /** A browser may drop the server's answer to an upload that it cut short, so the size is checked here too. */
  export function checkSize(file: File, kind: string): void {
    if (file.size > MOST_BYTES)
      throw new Error(`${file.name} is larger than the limit of 64 MB for a saved ${kind}.`);
  }
</script>

<script lang="ts">
  import { go } from '../app/router.svelte';
  import FileButton from '../home/FileButton.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import Trouble from '../server/Trouble.svelte';
  import { importSave } from './routes';

  interface Props {
    kind?: 'game' | 'campaign';
    send?: (file: File) => Promise<{ id: string }>;
  }
  let { kind = 'game', send = importSave }: Props = $props();

  const attempt = new Attempt();

  async function open(file: File) {
    checkSize(file, kind);
    go(`/${kind}s/${(await send(file)).id}`);
  }
</script>

<div class="row">
  <FileButton label="Open a saved {kind}…" accept=".json" onfile={(file) => attempt.run(() => open(file))} />
  <Trouble failure={attempt.failure} />
</div>
