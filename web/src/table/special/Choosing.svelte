<!-- @component What a special rule wants chosen, with the choices as buttons and the way back. -->
<script lang="ts">
  import RuleLink from '../../rulebook/RuleLink.svelte';
  import Words from '../../words/Words.svelte';
  import Forecast from '../Forecast.svelte';
  import { isForTheGame } from '../keys';
  import Order from '../Order.svelte';
  import type { Picker } from './picker.svelte';

  import { oddsInBrief } from './words';

  interface Props {
    picker: Picker;
    /** With no table, places are listed, and a refusal is told here. */
    hasTable?: boolean;
    /** The other player is looking away. The list then begins anywhere, so that where the pointer is left tells him nothing. */
    isUnseen?: boolean;
  }
  let { picker, hasTable = true, isUnseen = false }: Props = $props();

  const { order, preview, wants, tried } = $derived(picker);
  const choices = $derived.by(() => {
    const all = picker.choices;
    const first = isUnseen ? Math.floor(Math.random() * all.length) : 0;
    return [...all.slice(first), ...all.slice(0, first)];
  });
  const choosing = $derived(preview?.choosing);
  const isPointed = $derived(hasTable && wants === 'place');
  const hasOdds = $derived(choices.some((choice) => oddsInBrief(choice).length));
  const refusal = $derived(
    preview?.refusal ?? (tried && !(hasTable && picker.placeOf(tried.pick)) ? tried.preview.refusal : null),
  );

  // The button that was pressed has gone, and must not send a keyboard back to the top of the page.
  function keepFocus(section: HTMLElement) {
    if (preview && document.activeElement === document.body) section.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape' && isForTheGame(event)) picker.back();
  }
</script>

<svelte:document {onkeydown} />

<section class="stack snug" aria-label="Special rule" aria-busy={!preview} tabindex="-1" {@attach keepFocus}>
  {#if order?.action !== undefined}
    <div class="row snug">
      <p class="paper slip grow" role="status">
        {#if choosing && preview}<Words text={preview.text} /> <RuleLink rule={choosing.rule} />{:else}<bdi>
            {order.action}
          </bdi>{/if}
      </p>
      {#if order.with.length > 1}
        <button type="button" class="button" onclick={() => (picker.drop(), picker.back())}>Back</button>
      {/if}
      <button type="button" class="button" onclick={() => picker.cancel()}>Cancel</button>
    </div>
  {/if}
  {#if refusal}<p class="why" role="alert">
      <Words text={refusal.text} />
      <RuleLink rule={refusal.rule} />
    </p>{/if}

  {#if choosing && !wants}
    <div><Forecast target={choosing} /></div>
    {#if preview?.action}
      <button type="button" class="button primary" onclick={() => picker.confirm()}>
        <bdi>{order?.action}</bdi>
      </button>
    {/if}
  {:else if choosing}
    {#if isPointed}<p class="faint">Tap a purple spot, or any other place that the rule allows.</p>{/if}
    <div class={['choices', { wide: hasOdds }]}>
      {#each isPointed ? choices.slice(0, 1) : choices as choice, i (`${order?.with.length} ${i}`)}
        <Order
          onclick={() => picker.take(choice.pick)}
          onconsider={(on) => (on ? picker.consider(choice.pick) : picker.drop())}
        >
          {#if isPointed}Pick a spot for me{:else}<Words text={choice.text} />{/if}
          {#if !isPointed}<small>{oddsInBrief(choice).slice(0, 3).join(' · ')}</small>{/if}
        </Order>
      {/each}
      {#if preview?.action}<Order onclick={() => picker.confirm()}>Decline</Order>{/if}
      {#if order?.action === undefined}<RuleLink rule={choosing.rule} />{/if}
    </div>
  {/if}
</section>

<style>
  section {
    flex: none;
    outline: none;
    font-size: 0.92rem;
    line-height: 1.15;
  }
  .slip {
    flex: 99 1 13rem;
    padding-block: 0.2rem;
    border-color: #a869e0;
  }
  .row .button {
    flex: auto;
    padding-inline: 0.5rem;
  }
  .why {
    color: var(--bad);
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  .choices > :global(.button) {
    flex: 1 1 auto;
    width: auto;
  }
  .wide > :global(.button) {
    flex-basis: 9rem;
  }
  small {
    display: block;
    color: var(--accent);
    font-size: 0.85rem;
    font-weight: 700;
  }
</style>
