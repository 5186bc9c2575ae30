<!-- @component One figure of any troop type, or a commander with his flag. A man is 100 tall. -->
<script lang="ts">
  import type { Drawing, Side } from '../wire';
  import Banner from './Banner.svelte';
  import Brute from './Brute.svelte';
  import Dragon from './Dragon.svelte';
  import Foot from './Foot.svelte';
  import { INK } from './paints';
  import Rider from './Rider.svelte';
  import Skeleton from './Skeleton.svelte';
  import Wizard from './Wizard.svelte';

  let { drawing, side, variant = 0 }: { drawing: Drawing | 'lord'; side: Side; variant?: number } = $props();
</script>

<g stroke={INK} stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  {#if drawing === 'cavalry' || drawing === 'knights'}
    <Rider knight={drawing === 'knights'} {side} {variant} />
  {:else if drawing === 'ogres' || drawing === 'giant'}
    <g transform="scale({drawing === 'giant' ? 2.3 : 1.45})">
      <Brute giant={drawing === 'giant'} {side} {variant} />
    </g>
  {:else if drawing === 'dragon'}
    <g transform="translate(10 0) scale(2.1)"><Dragon {side} /></g>
  {:else if drawing === 'wizard'}
    <g transform="scale(1.3)"><Wizard {side} {variant} /></g>
  {:else if drawing === 'skeletons'}
    <Skeleton {side} {variant} />
  {:else}
    {#if drawing === 'lord'}<g transform="translate(-22 -2)"><Banner {side} /></g>{/if}
    <Foot kind={drawing} {side} {variant} />
  {/if}
</g>
