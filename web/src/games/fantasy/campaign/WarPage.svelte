<script lang="ts">
  import Lost from '../../../app/Lost.svelte';
  import type { Params } from '../../../app/route';
  import { War } from './war.svelte';
  import WarRoom from './WarRoom.svelte';

  let { params }: { params: Params } = $props();
</script>

{#await War.open(params['id'] ?? '') then war}
  <WarRoom {war} />
{:catch error}
  <Lost title="This campaign cannot be opened" why={error.message} />
{/await}
