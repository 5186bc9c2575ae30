<script lang="ts">
  import Words from '../../words/Words.svelte';
  import type { KindScene } from './wire';

  let { kind }: { kind: KindScene | undefined } = $props();
</script>

<small class="caption">
  {#each kind?.statistics ?? [] as [name, value], i (name)}{i ? ' · ' : ''}<bdi>{name}</bdi>
    <b><Words text={value} /></b>{/each}
</small>
