<!-- @component The user's picture of a piece, or else the game's drawing of it. -->
<script lang="ts">
  import type { Pictures } from '../wire/protocol';
  import type { Kit, Looks } from './kit';
  import { likenessOf } from './likeness';

  let { kit, looks, pictures }: { kit: Kit; looks: Looks; pictures: Pictures | undefined } = $props();
  const src = $derived(likenessOf(pictures, looks));
</script>

{#if src}<img class="portrait" {src} alt="" />{:else}<kit.Portrait
    drawing={looks.drawing}
    side={looks.side}
  />{/if}
