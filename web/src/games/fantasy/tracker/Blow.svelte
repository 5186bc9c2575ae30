<!-- @component An attack that has been tapped out: what the table adds to it, its exact odds, and the button that makes it. -->
<script lang="ts">
  import { Latest } from '../../../play/latest.svelte';
  import Words from '../../../words/Words.svelte';
  import Forecast from '../../../table/Forecast.svelte';
  import { pieceOf } from '../../../table/pieces';
  import type { Preview, Query, Report } from '../wire';
  import type { Books } from './books.svelte';
  import type { Taps } from './taps.svelte';

  let { books, taps, report }: { books: Books; taps: Taps; report: Report } = $props();
  const { scene } = $derived(books);
  const isMelee = $derived(scene.phase === 'melee');

  const prospect = new Latest<Query, Preview>((query) => books.preview(query));
  $effect(() => prospect.ask({ type: 'report', report }));
  const preview = $derived(prospect.current?.answer);
  const target = $derived(preview?.targets[0]);
</script>

<p>
  <b><bdi>{pieceOf(scene, taps.attacker)?.name}</bdi></b> at
  <b><bdi>{pieceOf(scene, taps.target)?.name}</bdi></b>:
  {#if preview}<Words text={preview.text} />{/if}
</p>
<div class="odds">
  {#if target}<Forecast {target} />{/if}
</div>
<div class="row">
  <button type="button" class="button" aria-pressed={taps.cover} onclick={() => (taps.cover = !taps.cover)}>
    {isMelee ? 'It has the ground' : 'It is in cover'}
  </button>
  {#if isMelee}
    <button type="button" class="button" aria-pressed={taps.flank} onclick={() => (taps.flank = !taps.flank)}>
      Flank or rear
    </button>
  {/if}
</div>
<div class="row">
  <button type="button" class="button quiet" onclick={() => taps.clear()}>Cancel</button>
  <button type="button" class="button primary" onclick={() => books.act({ type: 'report', report })}>
    {isMelee ? 'Strike' : 'Shoot'}
  </button>
</div>

<style>
  .odds {
    min-height: 2.9rem;
    font-size: 0.9rem;
  }
</style>
