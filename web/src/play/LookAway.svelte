<!-- @component
Asks the other player to look away before a side's secrets are shown. No double press gets through it, or lands on
what it shows: its buttons are deaf as it comes and as it goes, and neither has the focus.
-->
<script lang="ts">
  import Dialog from '../design/Dialog.svelte';
  import type { Side } from '../wire/protocol';

  interface Props {
    sides: readonly string[];
    /** Whose secrets they are. */
    side: Side;
    /** Such as "scrolls". */
    what: string;
    onshow: () => unknown;
    onclose: () => void;
  }
  let { sides, side, what, onshow, onclose }: Props = $props();

  /** In milliseconds. */
  const DOUBLE_PRESS = 500;
  let stage = $state<'coming' | 'asking' | 'going'>('coming');
  const deaf = $derived(stage !== 'asking');

  $effect(() => {
    if (stage === 'asking') return;
    const timer = setTimeout(() => (stage === 'going' ? onshow() : (stage = 'asking')), DOUBLE_PRESS);
    return () => clearTimeout(timer);
  });

  const close = () => void (deaf || onclose());
</script>

<Dialog title="{sides[side ? 0 : 1]}, look away" onclose={close}>
  <p tabindex="-1" data-first>
    <b><bdi>{sides[side]}</bdi></b> wants to see its {what}, and will say when you may look again.
  </p>
  {#snippet buttons()}
    <button type="button" class="button" aria-disabled={deaf} onclick={close}>Not now</button>
    <button
      type="button"
      class="button primary"
      aria-disabled={deaf}
      onclick={() => deaf || (stage = 'going')}
    >
      Show me
    </button>
  {/snippet}
</Dialog>
