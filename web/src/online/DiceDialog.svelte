<!-- @component How each side's dice have fallen so far. -->
<script lang="ts">
  import Dialog from '../design/Dialog.svelte';
  import { useSession } from '../play/session.svelte';
  import Trouble from '../server/Trouble.svelte';
  import DiceTally from './DiceTally.svelte';
  import { linkRoutes } from './routes';

  let { isOver, onclose }: { isOver: boolean; onclose: () => void } = $props();
  const session = useSession();
  const { id, sides, campaign } = session.summary;
</script>

<Dialog title="The dice so far" {onclose}>
  {#await linkRoutes(id).dice(session.faceDown ? null : session.seat) then tallies}
    {#each tallies as tally (tally)}
      <DiceTally {tally} roller={tally.side === null ? 'Neither side' : sides[tally.side]} />
    {:else}
      <p>No dice have been rolled yet.</p>
    {/each}
    <p class="faint">
      {#if tallies.length}The dashed line is what fair dice give in the long run. Dice that were taken back
        still count.{/if}
      {#if session.hasSecrets && !isOver && !campaign}Secret rolls are added at the end.{/if}
    </p>
  {:catch failure}
    <Trouble {failure} />
  {/await}
</Dialog>
