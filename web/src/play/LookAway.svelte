<!-- @component
Asks the other player to look away before a side's secrets are shown. Neither button has the focus, so no stray key
shows them.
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

  /** Once the secrets have been sent for, it is too late to say "Not now". */
  let isSentFor = false;
  const close = () => void (isSentFor || onclose());

  function show() {
    if (!isSentFor) onshow();
    isSentFor = true;
  }
</script>

<Dialog title="{sides[side ? 0 : 1]}, look away" onclose={close}>
  <p tabindex="-1" data-first>
    <b><bdi>{sides[side]}</bdi></b> wants to see its {what}, and will say when you may look again.
  </p>
  {#snippet buttons()}
    <button type="button" class="button" onclick={close}>Not now</button>
    <button type="button" class="button primary" onclick={show}> Show me </button>
  {/snippet}
</Dialog>
