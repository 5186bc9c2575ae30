<!-- @component The Share button of a game that is over. -->
<script lang="ts">
  import type { Summary } from '../wire/protocol';
  import { links } from './routes';
  import Share from './Share.svelte';

  let { summary }: { summary: Summary } = $props();
</script>

<Share kind="game" title={summary.name} label="Share…" wrap={() => links.ofGame(summary.id)} />
