<script lang="ts">
  import Lost from '../../../app/Lost.svelte';
  import { Books } from './books.svelte';
  import Tracker from './Tracker.svelte';

  let { id }: { id: string } = $props();
</script>

{#await Books.open(id) then books}
  <Tracker {books} />
{:catch error}
  <Lost title="This battle cannot be opened" why={error.message} />
{/await}
