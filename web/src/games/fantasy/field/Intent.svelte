<!-- @component The note at the pointer: a distance, the odds, or why it cannot be done. -->
<script lang="ts">
  import { length } from '../../../app/settings.svelte';
  import RuleLink from '../../../rulebook/RuleLink.svelte';
  import Callout from '../../../table/Callout.svelte';
  import { useCamera } from '../../../table/camera.svelte';
  import Words from '../../../words/Words.svelte';
  import Forecast from '../Forecast.svelte';
  import type { Hand } from '../hand.svelte';
  import { unitOf } from '../lookup';
  import Pivots from '../Pivots.svelte';
  import UnitCard from '../UnitCard.svelte';
  import type { Action, Preview, Query, Scene, Snap } from '../wire';
  import { count } from '../wording';
  import { halfHeight } from './bases';
  import { baseSizeOf } from './standing';

  interface Props {
    scene: Scene;
    hand: Hand;
    query: Query;
    preview: Preview;
    /** The name of the scroll in hand. */
    verb?: string;
  }
  let { scene, hand, query, preview, verb }: Props = $props();
  const camera = useCamera();

  const { drag, refusal, action, targets, text } = $derived(preview);
  const aimed = $derived(
    unitOf(
      scene,
      query.type === 'cast'
        ? (query.swap?.other ?? query.target)
        : query.type === 'aim'
          ? query.target
          : null,
    ),
  );
  const pose = $derived(aimed?.pose ?? drag?.to);
  const at = $derived(
    (action ? pose?.at : refusal?.at) ?? pose?.at ?? (query.type === 'drag' ? query.to : null),
  );
  const from = $derived(hand.selected?.pose?.at);
  const prefer = $derived(at && from && (from[1] - at[1]) * camera.sign > 0.5 ? 'below' : 'above');
  const waiting = $derived(hand.pinned && !hand.dragging);
  const clear = $derived(
    (pose ? halfHeight(pose, baseSizeOf(scene)) * camera.scale : 0) +
      (hand.pinned && hand.pivoting ? 42 : 18),
  );
  const attack = $derived(targets.find(({ odds }) => odds));
  const inSight = $derived(action?.type === 'move' ? targets.length : 0);
  const swap = $derived(query.type === 'cast' && query.swap ? [query.target, query.swap.other] : []);

  const SNAPS: Record<Snap, string> = {
    contact: '',
    full_reach: ', full reach',
    clear: '',
    exit: ', off the table',
  };
  const VERBS: Partial<Record<Action['type'], string>> = {
    move: 'Move',
    charge: 'Charge',
    shoot: 'Shoot',
    strike: 'Strike',
    turn: 'Turn',
    leave: 'March off',
  };
</script>

{#if at && (refusal || action?.type !== 'deploy')}
  <Callout {at} {prefer} above={clear} below={clear} tone={refusal && !action ? 'refusal' : 'plain'}>
    {#if attack?.odds}
      <p><Words text={attack.text} /></p>
      <Forecast odds={attack.odds} />
      {#if !action}<p class="faint">Later in this go, if it stays still.</p>{/if}
    {:else if drag && action && action.type !== 'deploy' && drag.distance > 0}
      <p>
        <b>{length(drag.distance)}</b> of {length(drag.allowance)}{drag.snap
          ? SNAPS[drag.snap]
          : ''}{#if inSight}; {count(inSight, 'target')} in sight{/if}
      </p>
    {:else if action && action.type !== 'deploy'}
      <p><Words {text} /></p>
    {/if}
    {#if refusal && query.type === 'aim' && aimed}<UnitCard {scene} unit={aimed} />{/if}
    {#if refusal}<p class="why"><Words text={refusal.text} /> <RuleLink rule={refusal.rule} /></p>{/if}
    {#if waiting}
      {#each swap as id (id)}
        {const unit = $derived(unitOf(scene, id))}
        {#if unit}
          <div class="line">
            <Pivots of={unit.name} step={45} onpivot={(degrees) => hand.pivotSwapped(unit.id, degrees)}>
              <bdi>{unit.name}</bdi>
            </Pivots>
          </div>
        {/if}
      {/each}
    {/if}
    {#if waiting && action}
      {#snippet confirm()}
        <button type="button" class="button primary" onclick={() => hand.confirm()}>
          {VERBS[action.type] ?? `Cast ${verb}`}
        </button>
      {/snippet}
      <div class="line">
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
  .line {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    margin: 0.25rem 0;
  }
  .primary,
  bdi {
    flex: 1;
  }
</style>
