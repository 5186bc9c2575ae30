<!-- @component The link that the host of a campaign sends, and making a new one. -->
<script lang="ts">
  import Dialog from '../../../design/Dialog.svelte';
  import LinkCard from '../../../online/LinkCard.svelte';
  import type { War } from './war.svelte';

  let { war, realm, onclose }: { war: War; realm: string; onclose: () => void } = $props();
  const { invitation } = $derived(war.council);

  let showsQr = $state(false);
</script>

<Dialog title="Your friend’s link" {onclose}>
  {#if invitation}
    <p>
      The first to open it rules <b><bdi>{realm}</bdi></b>, and plays its battles. It reaches another machine
      only if Sandtable was started with <code>--host 0.0.0.0</code> or <code>--public-url</code>.
    </p>
    <LinkCard link={invitation} title={realm} isOut={showsQr} ontoggle={() => (showsQr = !showsQr)} />
  {:else}
    <p>
      <b><bdi>{realm}</bdi></b> now has a link that only your friend knows. If they have lost it, make a new one.
      The old one will stop working.
    </p>
  {/if}
  {#snippet buttons()}
    {#if !invitation}
      <button type="button" class="button" disabled={war.busy} onclick={() => war.reinvite()}>
        Make a new link
      </button>
    {/if}
    <button type="button" class="button primary" data-first onclick={onclose}>To the map</button>
  {/snippet}
</Dialog>
