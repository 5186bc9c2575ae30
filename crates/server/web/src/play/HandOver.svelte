<!-- @component Hides the table while two people with secrets change places. -->
<script lang="ts">
  import Dialog from '../design/Dialog.svelte';
  import Trouble from '../server/Trouble.svelte';
  import type { Side } from '../wire/protocol';
  import { useSession } from './session.svelte';

  let { side }: { side: Side } = $props();
  const session = useSession();
  const { sides } = $derived(session.summary);
</script>

<Dialog title="Hand over to {sides[side]}">
  <p>
    <b><bdi>{sides[side ? 0 : 1]}</bdi></b>, look away: the table will show what only the other side may see.
    {#if session.due.type === 'roll' && session.due.secret}The next die is rolled in secret.{/if}
  </p>
  {#if session.failure}<Trouble failure={session.failure} />{/if}
  {#snippet buttons()}
    <a class="button quiet" href="/">Leave for now</a>
    <button type="button" class="button primary" data-first onclick={() => session.sit(side)}>
      Show my table
    </button>
  {/snippet}
</Dialog>
