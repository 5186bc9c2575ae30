<!-- @component The frame of the lab's pages. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Room from '../app/Room.svelte';
  import { server } from '../server/routes';
  import Trouble from '../server/Trouble.svelte';
  import type { GameCard } from '../wire/protocol';
  import { lab } from './routes';

  interface Props {
    title: string;
    heading: string;
    blurb: string;
    children: Snippet<[GameCard[]]>;
  }
  let { title, heading, blurb, children }: Props = $props();
</script>

<Room {title}>
  <div class="welcome">
    <h1>{heading}</h1>
    <p class="faint">{blurb}</p>
  </div>
  {#await Promise.all([server.everyGame(), lab.style()]) then [{ games }, style]}
    <svelte:element this={'style'}>{style}</svelte:element>
    {@render children(games)}
  {:catch failure}
    <Trouble {failure} />
  {/await}
</Room>
