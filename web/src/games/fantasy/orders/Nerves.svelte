<!-- @component Units to test or to rally, the steadiest last, each with its chance to hold. -->
<script lang="ts">
  import { percent } from '../../../words/chance';
  import Token from '../art/Token.svelte';
  import { troopOf } from '../lookup';
  import type { Battle } from '../wire';

  let { play }: { play: Battle } = $props();

  const { scene } = $derived(play);
  const offered = (unit: (typeof scene.pieces)[number]) =>
    unit.offers.filter(({ action }) => action.type === 'test' || action.type === 'rally');
  const units = $derived(
    scene.pieces.filter((unit) => unit.ready && offered(unit).length).toSorted((a, b) => a.hold - b.hold),
  );
</script>

<ul class="plain-list cells" aria-label="Morale">
  {#each units as unit (unit.id)}
    <li class="inline snug" style:--share="{unit.hold * 100}%">
      <div class="grow">
        <b><bdi>{unit.name}</bdi></b>
        <p>
          <Token kind="hit" />{unit.hits}<span class="unseen"> hits</span>, holds
          <b>{percent({ value: unit.hold })}</b>
        </p>
        {#if scene.ask?.type === 'test'}<p class="faint">rank {troopOf(scene, unit.troop)?.rank}</p>{/if}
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
  ul {
    --least: 9.5rem;
    gap: 0.2rem;
  }
  /* On a phone the table makes room for a long list. */
  :global(main:has([aria-label='Morale'] > :nth-child(3))) {
    --spare: 24rem;
  }
  :global(main:has([aria-label='Morale'] > :nth-child(5))) {
    --spare: 26rem;
  }
  li {
    padding: 0.1rem 0.2rem 0.3rem 0.3rem;
    border-radius: 8px;
    background:
      linear-gradient(90deg, var(--good) var(--share), #a5371f 0) bottom / 100% 3px no-repeat,
      var(--walnut);
    font-size: 0.85rem;
    line-height: 1.05;
  }
  p {
    font-size: 0.8rem;
  }
  .offers {
    display: grid;
    align-self: stretch;
    gap: 0.15rem;
  }
  .button {
    min-height: 1.6rem;
    padding: 0 0.5rem;
  }
</style>
