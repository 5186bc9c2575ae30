<!-- @component The note at the pointer: a distance, the odds, or why it cannot be done. -->
<script lang="ts" generics="W extends Wire">
  import type { Snippet } from 'svelte';
  import { length } from '../app/settings.svelte';
  import type { Wire } from '../play/panel';
  import RuleLink from '../rulebook/RuleLink.svelte';
  import { count } from '../words/numbers';
  import Words from '../words/Words.svelte';
  import { isRound } from './bases';
  import Callout from './Callout.svelte';
  import { useCamera } from './camera.svelte';
  import Forecast from './Forecast.svelte';
  import type { Hand } from './hand.svelte';
  import type { Preview } from './pieces';
  import Pivots from './Pivots.svelte';
  import type { Point } from './plane';

  interface Props {
    hand: Hand<W>;
    preview: Preview;
    at: Point;
    /** Pixels that whatever stands there takes up. */
    clear: { above: number; below: number };
    /** What the game adds, above the button. */
    children?: Snippet;
  }
  let { hand, preview, at, clear, children }: Props = $props();
  const camera = useCamera();

  const { drag, refusal, action, targets, text } = $derived(preview);
  const from = $derived(hand.selected?.at);
  const prefer = $derived(from && (from[1] - at[1]) * camera.sign > 1 ? 'below' : 'above');
  const waiting = $derived(hand.pin && !hand.dragging);
  const more = $derived(hand.pin && hand.pivoting ? 42 : 18);
  const fights = $derived(drag?.contacts ?? targets.filter(({ refusal }) => !refusal));
  /** While a piece with a front is deployed, a note would hide its knob. */
  const isQuiet = $derived(hand.gesture === 'deploy' && !isRound(hand.selected?.base));

  const SNAPS = {
    contact: ', into contact',
    full_reach: ', full reach',
    objective: ', onto the objective',
    exit: ', off the table',
    clear: '',
  };
</script>

{#if refusal || fights.length || (action && !isQuiet)}
  <Callout
    {at}
    {prefer}
    above={clear.above + more}
    below={clear.below + more}
    tone={refusal && !action ? 'refusal' : 'plain'}
  >
    {#if action && drag?.cost}
      <p>
        <b>{length(drag.cost)}</b> of {length(drag.allowance)}{drag.snap
          ? SNAPS[drag.snap]
          : ''}{#if !fights.length && targets.length}; {count(targets.length, 'target')} in sight{/if}
      </p>
    {:else if action && !fights.length && !isQuiet}
      <p><Words {text} /></p>
    {/if}
    {#each fights.slice(0, 2) as target, i (i)}
      <p><Words text={target.text} /></p>
      <Forecast {target} />
    {/each}
    {@render children?.()}
    {#if refusal}<p class="why"><Words text={refusal.text} /> <RuleLink rule={refusal.rule} /></p>{/if}
    {#if waiting && action}
      {#snippet confirm()}
        <button type="button" class="button primary grow" onclick={() => hand.confirm()}>
          {hand.verb(action)}
        </button>
      {/snippet}
      <div>
        {#if hand.pivoting}
          <Pivots of="the move" onpivot={(degrees) => hand.pivot(degrees)}>{@render confirm()}</Pivots>
        {:else}
          {@render confirm()}
        {/if}
      </div>
    {/if}
  </Callout>
{/if}

<style>
  .why {
    color: var(--bad);
  }
  div {
    display: flex;
    gap: 0.25rem;
    margin: 0.25rem 0;
  }
</style>
