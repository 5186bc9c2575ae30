<!-- @component A page that says why the one asked for cannot be shown. -->
<script lang="ts">
  import Room from './Room.svelte';
  import { to } from './router.svelte';

  let { title, why }: { title: string; why: string } = $props();
</script>

<Room {title}>
  <h1>{title}</h1>
  <p role="alert">{why}</p>
  <p class="row">
    <a class="button primary" href={to('/')}>Back to the games</a>
    <button type="button" class="button" onclick={() => location.reload()}>Try again</button>
  </p>
</Room>

<style>
  p::first-letter {
    text-transform: uppercase;
  }
</style>
