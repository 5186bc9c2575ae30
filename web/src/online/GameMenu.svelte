<!-- @component The tally of dice, saving to a file, and resigning. -->
<script lang="ts">
  import Dialog from '../design/Dialog.svelte';
  import Icon from '../design/Icon.svelte';
  import IconButton from '../design/IconButton.svelte';
  import PaperLinks from '../play/PaperLinks.svelte';
  import { useSession } from '../play/session.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import Trouble from '../server/Trouble.svelte';
  import type { Side } from '../wire/protocol';
  import DiceTally from './DiceTally.svelte';
  import { linkRoutes } from './routes';

  const session = useSession();
  const routes = linkRoutes(session.summary.id);

  let open = $state(false);
  let resigning = $state<Side | null>(null);
  const attempt = new Attempt();
  const isOver = $derived(session.review !== null || session.due.type === 'over');

  function close() {
    [open, resigning, attempt.failure] = [false, null, null];
  }

  const resign = (seat: Side) => attempt.run(() => routes.resign({ seat }).then(close));
</script>

<IconButton icon="die" label="Dice, saving and resigning" quiet onclick={() => (open = true)} />

{#if resigning !== null}
  {const side = $derived(resigning)}
  <Dialog title="Resign?" dismiss="Fight on" onclose={close}>
    <p>
      <b><bdi>{session.summary.sides[side]}</bdi></b> will lose, and it cannot be taken back.
      {#if session.gathering?.hasTeam}A team-mate must agree.{/if}
    </p>
    <Trouble failure={attempt.failure} />
    {#snippet buttons()}
      <button type="button" class="button primary" onclick={() => resign(side)}>Resign</button>
    {/snippet}
  </Dialog>
{:else if open}
  <Dialog title="The dice so far" onclose={close}>
    {#await routes.dice(session.faceDown ? null : session.seat) then tallies}
      {#each tallies as tally (tally)}
        <DiceTally
          {tally}
          roller={tally.side === null ? 'Neither side' : session.summary.sides[tally.side]}
        />
      {:else}
        <p>No dice have been rolled yet.</p>
      {/each}
      <p class="faint">
        {#if tallies.length}The dashed line is what fair dice give in the long run. Dice that were taken back
          still count.{/if}
        {#if session.hasSecrets && !isOver && !session.summary.campaign}Secret rolls are added at the end.{/if}
      </p>
    {:catch failure}
      <Trouble {failure} />
    {/await}
    <PaperLinks {isOver} />
    {#snippet buttons()}
      {#if session.gathering && !isOver}
        <small class="faint">It can be saved to a file once it is over.</small>
      {:else}
        <a class="button" href={routes.saveAddress()} download><Icon name="save" />Save to a file</a>
      {/if}
      {#if session.seat !== null && !isOver}
        <button type="button" class="button" onclick={() => (resigning = session.seat)}>Resign…</button>
      {/if}
    {/snippet}
  </Dialog>
{/if}
