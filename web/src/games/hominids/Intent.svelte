<!-- @component The note at the pointer: a distance, the odds, or why it cannot be done. -->
<script lang="ts">
  import { length } from '../../app/settings.svelte';
  import RuleLink from '../../rulebook/RuleLink.svelte';
  import Callout from '../../table/Callout.svelte';
  import { useCamera } from '../../table/camera.svelte';
  import type { Point } from '../../table/plane';
  import Odds from '../../words/Odds.svelte';
  import Words from '../../words/Words.svelte';
  import type { Action, Preview, Query, Scene, Target } from './wire';

  interface Props {
    scene: Scene;
    query: Query;
    preview: Preview;
    /** Where the selected piece stands, which the note keeps clear of. */
    from: Point | null;
    /** Given when the note is waiting for a second tap. */
    confirm?: (action: Action) => void;
  }
  let { scene, query, preview, from, confirm }: Props = $props();
  const camera = useCamera();

  const { drag, refusal, action } = $derived(preview);
  const pointed = $derived(
    query.type === 'aim' ? scene.pieces[query.target]?.at : query.type === 'drag' ? query.to : null,
  );
  const at = $derived((action ? drag?.to : refusal?.at) ?? drag?.to ?? pointed);
  const targets: Target[] = $derived(
    drag ? drag.contacts : preview.targets.filter(({ refusal }) => !refusal),
  );
  const prefer = $derived(at && from && (from[1] - at[1]) * camera.sign > 1 ? 'below' : 'above');

  const SNAPS = {
    contact: 'into contact',
    full_reach: 'full reach',
    objective: 'onto the objective',
    clear: '',
  };
  const VERBS: Partial<Record<Action['type'], string>> = {
    lob: 'Lob',
    scrap: 'Scrap',
    rush: 'Rush',
    knock: 'Knock',
    deploy: 'Place',
  };
</script>

{#if at}
  <Callout
    {at}
    {prefer}
    above={Math.min(camera.scale * 3, 100)}
    below={camera.scale / 2 + 20}
    tone={action ? 'plain' : 'refusal'}
  >
    {#if drag && action}
      <p>
        {#if scene.ask?.type === 'deploy'}
          <Words text={drag.text} />
        {:else}
          <b>{length(drag.cost)}</b> of {length(drag.allowance)}{#if drag.snap && SNAPS[drag.snap]}, {SNAPS[
              drag.snap
            ]}{/if}
        {/if}
      </p>
    {/if}
    {#each targets.slice(0, 2) as { piece, text, odds } (piece)}
      <p><Words {text} /></p>
      <Odds chances={odds.map(({ label, chance }) => ({ of: label, chance, bad: label === 'Killed' }))} />
    {/each}
    {#if refusal}
      <p class="why"><Words text={refusal.text} /> <RuleLink rule={refusal.rule} /></p>
    {/if}
    {#if confirm && action}
      <button type="button" class="button primary" onclick={() => confirm(action)}>
        {VERBS[action.type] ?? 'Do it'}
      </button>
    {/if}
  </Callout>
{/if}

<style>
  .why {
    color: var(--bad);
  }
  .button {
    width: 100%;
    margin: 0.25rem 0;
  }
</style>
