<!-- @component The note at a pick that is pointed at: what would come of it, or why it cannot be. -->
<script lang="ts">
  import RuleLink from '../../rulebook/RuleLink.svelte';
  import Words from '../../words/Words.svelte';
  import Callout from '../Callout.svelte';
  import Forecast from '../Forecast.svelte';
  import type { Picker } from './picker.svelte';

  let { picker }: { picker: Picker } = $props();
  const { tried, isHeld, order } = $derived(picker);
  const at = $derived(tried && picker.placeOf(tried.pick));
</script>

{#if tried && at && (isHeld || tried.preview.refusal || tried.preview.action)}
  {const { pick, preview } = $derived(tried)}
  {const { refusal, action, choosing, text } = $derived(preview)}
  {const clear = $derived(Array.isArray(pick) ? 16 : 40)}
  <Callout {at} above={clear} below={clear} tone={refusal ? 'refusal' : 'plain'}>
    {#if refusal}
      <p class="why"><Words text={refusal.text} /> <RuleLink rule={refusal.rule} /></p>
    {:else}
      {#if action}<p><Words {text} /></p>{/if}
      {#if choosing}<Forecast target={choosing} />{/if}
      {#if isHeld}
        <button type="button" class="button primary" onclick={() => picker.take(pick)}>
          <bdi>{(action && order?.action) ?? (Array.isArray(pick) ? 'Here' : 'Choose')}</bdi>
        </button>
      {/if}
    {/if}
  </Callout>
{/if}

<style>
  .why {
    color: var(--bad);
  }
  button {
    width: 100%;
    margin: 0.25rem 0;
  }
</style>
