<!-- @component The buttons under the thumb while the umpire's hand is out. -->
<script lang="ts">
  import IconButton from '../design/IconButton.svelte';
  import { useSession } from '../play/session.svelte';

  const session = useSession();
  const { umpire } = session;
</script>

{#if session.people.length}
  <IconButton icon="undo" label="Undo" aria-disabled={!session.undo} onclick={() => session.takeBack()} />
{/if}
{#if umpire.hasChanges}
  <button type="button" class="button" onclick={() => umpire.cancel()}>Cancel</button>
{/if}
<!-- One button with two jobs, so that the focus stays on it when the change has been made. -->
<button
  type={umpire.hasChanges ? 'submit' : 'button'}
  form="umpire"
  class={['button main grow', { primary: umpire.hasChanges }]}
  onclick={(event) => {
    event.preventDefault();
    if (umpire.hasChanges) void umpire.apply();
    else umpire.toggle();
  }}
>
  {!umpire.hasChanges ? 'Back to the game' : session.gathering ? 'Propose it' : 'Apply'}
</button>
