<!-- @component The button that takes out the umpire's hand, and the hand's keys. -->
<script lang="ts">
  import IconButton from '../design/IconButton.svelte';
  import { useSession } from '../play/session.svelte';
  import { isForTheGame } from '../table/keys';

  const { umpire } = useSession();

  const TURNS: Record<string, number> = { '[': -15, ']': 15, '{': -1, '}': 1 };

  function onkeydowncapture(event: KeyboardEvent) {
    if (!umpire.isOnHand || !isForTheGame(event)) return;
    const { key } = event;
    const turn = umpire.out && TURNS[key];
    if (turn) umpire.turn(turn);
    else if (key.toLowerCase() === 'x' && !event.repeat) umpire.toggle();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window {onkeydowncapture} />

{#if umpire.isOnHand}
  <IconButton icon="hand" label="Umpire’s hand" aria-pressed={umpire.out} onclick={() => umpire.toggle()} />
{/if}
