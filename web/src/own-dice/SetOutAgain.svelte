<!-- @component For a real table that has been packed away or jogged. It is nothing in any other game. -->
<script lang="ts">
  import { useSession } from '../play/session.svelte';

  let { onpress }: { onpress: () => void } = $props();
  const session = useSession();
  const { realTable, summary } = session;
</script>

{#if realTable && !summary.mapless && !session.review && session.due.type !== 'over'}
  <button type="button" class="button" onclick={() => (realTable.setOutAgain(), onpress())}>
    Set out the table again
  </button>
{/if}
