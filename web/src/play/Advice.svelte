<!-- @component A choice and a better one. Either may name a secret, which in a campaign outlasts the battle. -->
<script lang="ts">
  import Dialog from '../design/Dialog.svelte';
  import type { Side, Text } from '../wire/protocol';
  import Words from '../words/Words.svelte';
  import LookAway from './LookAway.svelte';
  import { useSession } from './session.svelte';

  let { side, chosen, better }: { side: Side; chosen: Text; better: Text } = $props();
  const session = useSession();
  const { sides, campaign } = session.summary;

  let stage = $state<'asking' | 'shown' | null>(null);
  const close = () => (stage = null);
</script>

{#snippet advice()}
  <p><Words text={chosen} /></p>
  <p><i>Better:</i> <Words text={better} /></p>
{/snippet}

{#if !campaign || !session.hasSecrets || (!session.screen && session.seat === side)}
  {@render advice()}
{:else if session.screen}
  <button type="button" class="button quiet" onclick={() => (stage = 'asking')}>What was better?</button>
{/if}

{#if stage === 'asking'}
  <LookAway {sides} {side} what="better choice" onshow={() => (stage = 'shown')} onclose={close} />
{:else if stage === 'shown'}
  <Dialog title="For {sides[side]} only" dismiss="Put away" onclose={close}>
    {@render advice()}
  </Dialog>
{/if}
