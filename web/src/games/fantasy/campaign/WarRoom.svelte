<!-- @component One campaign: the map, the council, the realms and the chronicle. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import DownloadButton from '../../../app/DownloadButton.svelte';
  import Room from '../../../app/Room.svelte';
  import Dialog from '../../../design/Dialog.svelte';
  import Icon from '../../../design/Icon.svelte';
  import { provideRuleOpener } from '../../../rulebook/links';
  import RulebookDialog from '../../../rulebook/RulebookDialog.svelte';
  import Share from '../../../share/Share.svelte';
  import Chronicle from './Chronicle.svelte';
  import Council from './Council.svelte';
  import FriendsLink from './FriendsLink.svelte';
  import WarMap from './map/WarMap.svelte';
  import Realm from './Realm.svelte';
  import { onReturn } from '../../../server/fresh.svelte';
  import type { War } from './war.svelte';

  let { war }: { war: War } = $props();
  const { scene, council } = $derived(war);
  const { progress, friend } = $derived(council.summary);

  let picked = $state<number | null>(null);
  let open = $state<'invitation' | 'yield' | null>(
    untrack(() => (council.invitation && !scene.chronicle.length ? 'invitation' : null)),
  );
  let reading = $state.raw<{ rule: string | null } | null>(null);
  provideRuleOpener((rule) => (reading = { rule }));

  /** A war by link moves a few times an hour, so asking now and then will do. */
  const GLANCE = 2500;
  $effect(() => {
    if (friend === null || progress.over) return;
    const timer = setInterval(() => document.hidden || war.refresh(), GLANCE);
    return () => clearInterval(timer);
  });

  $effect(() => onReturn(() => war.refresh()));

  let panel: HTMLElement;
  function pick(province: number) {
    picked = picked === province ? null : province;
    requestAnimationFrame(() => panel.scrollIntoView({ block: 'nearest' }));
  }
</script>

<Room title={progress.name}>
  <header class="row spread">
    <div>
      <h1><bdi>{progress.name}</bdi></h1>
      <p class="eyebrow">
        {progress.over ? 'Ended after' : 'Battle'}
        {progress.fought + (progress.over ? 0 : 1)} of {progress.battles}
      </p>
    </div>
    <div class="row">
      {#if friend !== null && !war.isFriend}
        <button type="button" class="button" onclick={() => (open = 'invitation')}>
          <Icon name="link" />Link
        </button>
      {/if}
      <button type="button" class="button" onclick={() => (reading = { rule: 'F20' })}>
        <Icon name="book" />Rules
      </button>
      {#if friend === null || progress.over}
        <DownloadButton ask={war.routes.save}><Icon name="save" />Export</DownloadButton>
      {/if}
      {#if !war.isFriend}
        <Share kind="campaign" title={progress.name} label="Share the map…" shrinks wrap={war.routes.link} />
      {/if}
      {#if !progress.over && council.yours.length}
        <button type="button" class="button quiet" onclick={() => (open = 'yield')}>Yield…</button>
      {/if}
    </div>
  </header>

  <div class="war stack roomy" aria-busy={war.busy}>
    <div class="council" bind:this={panel}><Council {war} bind:picked /></div>
    <div class="map"><WarMap {scene} {picked} onpick={pick} /></div>
    <div class="realms abreast"><Realm {war} side={0} /><Realm {war} side={1} /></div>
  </div>
  <div id="chronicle"><Chronicle {war} /></div>
</Room>

{#if open === 'invitation' && friend !== null}
  <FriendsLink {war} realm={scene.realms[friend].name} onclose={() => (open = null)} />
{:else if open === 'yield'}
  <Dialog title="Give up the war?" dismiss="Fight on" onclose={() => (open = null)}>
    <p>The other realm wins, and that cannot be taken back.</p>
    {#snippet buttons()}
      {#each council.yours as side (side)}
        <button
          type="button"
          class="button primary"
          onclick={() => (war.order({ type: 'yield' }, side), (open = null))}
        >
          <span><bdi>{scene.realms[side].name}</bdi> yields</span>
        </button>
      {/each}
    {/snippet}
  </Dialog>
{/if}
{#if reading}
  <RulebookDialog book={war.routes.rulebook()} rule={reading.rule} onclose={() => (reading = null)} />
{/if}

<style>
  header {
    margin-bottom: -0.8rem;
  }
  h1 {
    font-size: clamp(1.5rem, 4vw, 2.1rem);
  }
  .realms {
    --least: 17rem;
    gap: 0.8rem;
    align-items: start;
  }
  @media (min-width: 900px) {
    .war {
      --map-height: calc(100dvh - 9.5rem);
      grid-template: 'map council' auto 'map realms' 1fr / minmax(0, 4fr) minmax(0, 5fr);
      align-items: start;
    }
    .council {
      grid-area: council;
    }
    .map {
      position: sticky;
      top: 0.7rem;
      grid-area: map;
    }
    .realms {
      grid-area: realms;
    }
  }
</style>
