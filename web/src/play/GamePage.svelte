<script lang="ts">
  import Lost from '../app/Lost.svelte';
  import type { Params } from '../app/route';
  import { entryOf } from '../games/registry';
  import Awake from '../own-dice/Awake.svelte';
  import Seated from './Seated.svelte';
  import { Session } from './session.svelte';

  let { params }: { params: Params } = $props();

  async function open(id: string) {
    const session = await Session.open(id);
    const entry = entryOf(session.summary.game);
    if (session.summary.mapless && entry.tracker)
      return { session, Tracker: (await entry.tracker()).default };
    return { session, Panel: (await entry.panel()).default };
  }
</script>

{#await open(params['id'] ?? '')}
  <main aria-busy="true"><p class="faint">Laying out the table…</p></main>
{:then { session, Panel, Tracker }}
  {#if (Tracker || session.realTable) && session.due.type !== 'over'}<Awake />{/if}
  {#if Tracker}
    <Tracker id={session.summary.id} />
  {:else if session.isDeleted}
    <Lost title="This game has been deleted" why="It was deleted while it was open here." />
  {:else}
    <Seated {session}><Panel play={session as never} /></Seated>
  {/if}
{:catch error}
  <Lost title="This game cannot be opened" why={error.message} />
{/await}

<style>
  main {
    display: grid;
    place-items: center;
    height: var(--screen);
  }
</style>
