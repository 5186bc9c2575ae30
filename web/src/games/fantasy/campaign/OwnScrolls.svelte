<!-- @component A dialog about one realm's scrolls. At one screen, the other player is first asked to look away. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Dialog from '../../../design/Dialog.svelte';
  import LookAway from '../../../play/LookAway.svelte';
  import Trouble from '../../../server/Trouble.svelte';
  import type { RealmScene, WarScene } from '../../../wire/campaign';
  import type { Side } from '../wire';
  import type { War } from './war.svelte';

  interface Props {
    war: War;
    side: Side;
    /** Gets the realm with its scrolls face up, if it is played at this screen. */
    children: Snippet<[RealmScene]>;
    onclose: () => void;
  }
  let { war, side, children, onclose }: Props = $props();

  const sides = $derived(war.scene.realms.map(({ name }) => name));
  let asking = $state(untrack(() => war.isShared));

  async function ownView(): Promise<RealmScene> {
    const { scene } = war.council.yours.includes(side) ? await war.routes.sit(side) : war.council;
    return (scene as WarScene).realms[side];
  }
</script>

{#if asking}
  <LookAway {sides} {side} what="scrolls" onshow={() => (asking = false)} {onclose} />
{:else}
  <Dialog title="Scrolls of {sides[side]}" dismiss="Put away" {onclose}>
    {#await untrack(ownView) then realm}
      {@render children(realm)}
    {:catch failure}
      <Trouble {failure} />
    {/await}
  </Dialog>
{/if}
