<!-- @component Why a request failed, and what to do about it. -->
<script lang="ts">
  import Words from '../words/Words.svelte';
  import type { Failure } from './request';

  let { failure }: { failure: Failure } = $props();
  const { problem } = $derived(failure);
</script>

<p role="alert">
  {#if problem?.text}<Words text={problem.text} />{:else}{failure.message}{/if}
  {#if problem?.path}(at <code>{problem.path}</code>){/if}
  {problem?.help ?? ''}
</p>

<style>
  p {
    color: var(--bad);
    white-space: pre-line;
  }
  p::first-letter {
    text-transform: uppercase;
  }
</style>
