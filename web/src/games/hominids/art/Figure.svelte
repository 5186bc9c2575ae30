<!-- @component Whichever drawing a piece uses, about 100 units tall, at the origin and facing right. -->
<script lang="ts">
  import ApeMan from './ApeMan.svelte';
  import { looksOf } from './breeds';
  import Dinosaur from './Dinosaur.svelte';
  import Hunter from './Hunter.svelte';
  import type { PoseName } from './poses';

  interface Props {
    side: number | null;
    /** Its place in its tribe's file order. */
    index?: number;
    drawing: string;
    regalia?: string | null;
    pose?: PoseName;
    rage?: number;
    wounds?: number;
    crippled?: boolean;
  }
  let props: Props = $props();

  // Each is derived alone, so that fur is combed again only when something about it has changed.
  const { side, drawing, index = 0, regalia = null } = $derived(props);
  const { pose = 'stand', rage = 0, wounds = 0, crippled = false } = $derived(props);
  const looks = $derived(looksOf(side, index, drawing, regalia));
</script>

{#if drawing === 'dinosaur'}
  <Dinosaur {pose} {wounds} />
{:else if drawing === 'hunter'}
  <Hunter {pose} {wounds} />
{:else}
  <ApeMan {looks} {pose} {rage} {wounds} {crippled} />
{/if}
