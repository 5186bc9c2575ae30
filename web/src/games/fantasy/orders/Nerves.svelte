<!-- @component Units to test or to rally, the steadiest last, each with its chance to hold. -->
<script lang="ts">
  import { percent } from '../../../words/chance';
  import Portrait from '../art/Portrait.svelte';
  import Token from '../art/Token.svelte';
  import { drawingOf, troopOf } from '../lookup';
  import type { Battle } from '../wire';
  import { count } from '../../../words/numbers';

  let { play }: { play: Battle } = $props();

  const { scene } = $derived(play);
  const offered = (unit: (typeof scene.pieces)[number]) =>
    unit.offers.filter(({ action }) => action.type === 'test' || action.type === 'rally');
  const units = $derived(
    scene.pieces.filter((unit) => unit.ready && offered(unit).length).toSorted((a, b) => a.hold - b.hold),
  );
</script>

<ul class="plain-list stack snug" aria-label="Morale">
  {#each units as unit (unit.id)}
    <li class="inline snug" style:--share="{unit.hold * 100}%">
      <Portrait drawing={drawingOf(scene, unit)} side={unit.side} />
      <div class="grow">
        <b><bdi>{unit.name}</bdi></b> <small class="faint">rank {troopOf(scene, unit.troop)?.rank}</small>
        <p><Token kind="hit" /> {count(unit.hits, 'hit')}: <b>{percent({ value: unit.hold })}</b> to hold</p>
      </div>
      <div class="offers">
        {#each offered(unit) as { action } (action.type)}
          {const verb = $derived(action.type === 'test' ? 'Test' : 'Rally')}
          <button
            type="button"
            class="button"
            aria-label="{verb} {unit.name}"
            onclick={() => play.act(action)}
          >
            {verb}
          </button>
        {/each}
      </div>
    </li>
  {/each}
</ul>

<style>
  li {
    padding: 0.25rem 0.3rem 0.5rem;
    border-radius: 8px;
    background:
      linear-gradient(90deg, var(--good) var(--share), #a5371f 0) bottom / 100% 4px no-repeat,
      var(--walnut);
    font-size: 0.9rem;
    line-height: 1.15;
  }
  p {
    font-size: 0.82rem;
  }
  .offers {
    display: grid;
    gap: 0.2rem;
  }
  .button {
    min-height: 2rem;
    padding: 0 0.55rem;
  }
</style>
