<script lang="ts">
  import Dialog from '../design/Dialog.svelte';
  import { practice } from './practice.svelte';
</script>

{#if practice.now}
  <Dialog title="The computer is learning this game" dismiss="Stop" onclose={() => practice.now?.stop()}>
    <p>
      It plays against itself to find out what works, for its own moves and for hints. It need not do so again
      until the rules are rewritten. If you start now, it plays with what it has learned so far.
    </p>
    <progress aria-label="Practice" value={practice.now.round} max={practice.now.rounds}></progress>
    {#snippet buttons()}
      <button type="button" class="button" onclick={() => practice.now?.cutShort()}>Start now</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
