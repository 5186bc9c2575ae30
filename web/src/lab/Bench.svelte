<!-- @component The frame of the lab's pages. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Room from '../app/Room.svelte';
  import { server } from '../server/routes';
  import Trouble from '../server/Trouble.svelte';
  import type { GameCard } from '../wire/protocol';

  interface Props {
    title: string;
    heading: string;
    blurb: string;
    children: Snippet<[GameCard[]]>;
  }
  let { title, heading, blurb, children }: Props = $props();
</script>

<svelte:head><link rel="stylesheet" href="/api/lab/report.css" /></svelte:head>

<Room {title}>
  <div class="welcome">
    <h1>{heading}</h1>
    <p class="faint">{blurb}</p>
  </div>
  {#await server.catalogue() then { games }}
    {@render children(games)}
  {:catch failure}
    <Trouble {failure} />
  {/await}
</Room>
