<!-- @component Where each piece starts, for someone with a tape. -->
<script lang="ts">
  import { length } from '../app/settings.svelte';
  import { useSession } from '../play/session.svelte';
  import SheetsLink from '../play/SheetsLink.svelte';
  import { compass } from '../table/bases';
  import type { OnTable } from '../umpire/kit';
  import Words from '../words/Words.svelte';
  import { movedBy } from './moved.svelte';
  import type { Order } from './orders';

  let { order }: { order: Order } = $props();
  const session = useSession();

  const pieces = movedBy(session, () => order);
  const { width, depth } = $derived(session.umpire.size);

  function place({ body }: OnTable): string {
    const [x, y] = session.flipped ? [width - body.pose.at[0], depth - body.pose.at[1]] : body.pose.at;
    const nearer = (inches: number, whole: number, first: string, second: string) =>
      `${length(Math.round(2 * Math.min(inches, whole - inches)) / 2)} ${inches <= whole / 2 ? first : second}`;
    const turn = compass(Math.round(body.pose.facing + (session.flipped ? 180 : 0)));
    const way = { 0: 'away', 180: 'you' }[turn] ?? (turn < 180 ? `${turn}° right` : `${360 - turn}° left`);
    const facing = body.facing === undefined ? '' : `, facing ${way}`;
    return `${nearer(y, depth, 'from you', 'from the far edge')}, ${nearer(x, width, 'from the left', 'from the right')}${facing}`;
  }
</script>

<p>
  It is {length(width)} across and {length(depth)} deep, and you stand at the bottom of the map. The
  <SheetsLink href={session.routes.paper('sheets', { paper: 'A4' })}>printed sheets</SheetsLink> give the terrain’s
  measurements.
</p>
{#if pieces().length}
  <details>
    <summary>Where each piece starts (marked in yellow)</summary>
    <ul class="plain-list field">
      {#each pieces() as { piece } (piece.key)}
        <li><Words text={[{ name: piece.name, side: piece.side }, `: ${place(piece)}`]} /></li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  summary {
    padding-block: 0.3rem;
    font-weight: 700;
  }
</style>
