<!-- @component Under the thumb in an own-dice game: the next order to carry out, or the next die to type. -->
<script lang="ts">
  import { shortcuts } from '../app/shortcuts';
  import IconButton from '../design/IconButton.svelte';
  import { useSession } from '../play/session.svelte';
  import Words from '../words/Words.svelte';
  import Lately from './Lately.svelte';
  import OrderCard from './OrderCard.svelte';
  import type { RealTable } from './real-table.svelte';
  import Rolling from './Rolling.svelte';

  let { table }: { table: RealTable } = $props();
  const session = useSession();

  const undo = () => session.takeBack();
  /** The keys of the usual controls that still make sense. */
  const onkeydown = shortcuts({ u: undo, '^z': undo, h: () => session.hurry() });
</script>

<svelte:document {onkeydown} />

<div class="stack grow">
  <Lately {table} />
  {#if table.current}
    <OrderCard {table} order={table.current} />
  {:else if table.die?.secret && session.faceDown}
    <p><Words text={session.still.prompt} /></p>
    <div class="inline buttons">
      <IconButton icon="undo" label="Undo" aria-disabled={!session.undo} onclick={undo} />
      <button type="button" class="button" onclick={() => table.roll({})}>Roll for me</button>
      <button type="button" class="button" onclick={() => table.roll({ rest: true })}>Roll the rest</button>
    </div>
  {:else if table.die}
    <Rolling {table} die={table.die} />
  {/if}
</div>
