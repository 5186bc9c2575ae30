<!-- @component What the war is waiting for, and the means to give it. -->
<script lang="ts">
  import { to } from '../../../app/router.svelte';
  import SideMark from '../../../design/SideMark.svelte';
  import RuleLink from '../../../rulebook/RuleLink.svelte';
  import Trouble from '../../../server/Trouble.svelte';
  import Words from '../../../words/Words.svelte';
  import Muster from './Muster.svelte';
  import ProvinceCard from './ProvinceCard.svelte';
  import type { War } from './war.svelte';
  import Ways from './Ways.svelte';

  let { war, picked = $bindable() }: { war: War; picked: number | null } = $props();
  const { scene, ruling } = $derived(war);
  const { stage, market } = $derived(scene);

  const front = $derived('front' in stage ? stage.front.province : null);
  const shown = $derived(picked ?? front);
  const province = $derived(shown === null ? undefined : scene.provinces[shown]);
  const last = $derived(scene.chronicle.findLast(({ fought }) => fought));

  /** The muster opens by itself after one's own attack or the other player's march, but not over the news of a battle. */
  let mustering = $state(false);
  async function attack(province: number) {
    mustering = await war.order({ type: 'attack', province });
    if (mustering) picked = null;
  }
  $effect(() => {
    if (stage.type !== 'muster') mustering = false;
  });
</script>

<section class="boxed stack roomy" aria-label="Council of war" data-stage={stage.type}>
  {#if last && stage.type !== 'battle'}
    <p class="caption">
      <bdi>{last.title}</bdi>
      {#if last.winner === null}was drawn.{:else}
        was won by <SideMark side={last.winner} /> <b><bdi>{scene.realms[last.winner].name}</bdi></b>.
      {/if}
      <a href="#chronicle">Read on</a>
    </p>
  {/if}
  <h2 aria-live="polite"><Words text={scene.prompt} /> <RuleLink rule="F20" /></h2>

  {#if stage.type === 'attack' && ruling !== null}
    <div class="row" role="group" aria-label="Provinces in reach">
      {#each scene.provinces as { name, in_reach }, i (i)}
        {#if in_reach}
          <button type="button" class="button" aria-pressed={picked === i} onclick={() => (picked = i)}>
            <bdi>{name}</bdi>
          </button>
        {/if}
      {/each}
    </div>
  {:else if market && ruling !== null}
    <button type="button" class="button primary" onclick={() => (mustering = true)}>Muster the army</button>
    {#if mustering}{#key ruling}<Muster
          {war}
          side={ruling}
          {market}
          onclose={() => (mustering = false)}
        />{/key}{/if}
  {:else if stage.type === 'battle'}
    <Ways {war} />
  {:else if stage.type === 'over' && !war.isFriend}
    <a class="button primary" href={to('/campaigns')}>Another war</a>
  {/if}
  {#if war.failure && !mustering}<Trouble failure={war.failure} />{/if}

  {#if province && shown !== null}
    <div class="ruled">
      <ProvinceCard {scene} {province}>
        {#if province.in_reach && ruling !== null}
          <button type="button" class="button primary" onclick={() => attack(shown)}>
            <span>Attack <bdi>{province.name}</bdi></span>
          </button>
        {/if}
      </ProvinceCard>
    </div>
  {/if}
</section>

<style>
  section {
    border-color: var(--accent);
  }
</style>
