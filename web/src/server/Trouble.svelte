<!-- @component Why a request failed, if one did, and what to do about it. -->
<script lang="ts">
  import Words from '../words/Words.svelte';
  import type { Failure } from './request';

  let { failure }: { failure: Failure | null } = $props();
  const problem = $derived(failure?.problem);
</script>

{#if failure}
  <p role="alert">
    {#if problem?.text}<Words text={problem.text} />{:else}{failure.message}{/if}
    {#if problem?.path}(at <code>{problem.path}</code>){/if}
    {problem?.help ?? ''}
  </p>
{/if}

<style>
  p {
    width: 100%;
    color: var(--bad);
    white-space: pre-line;
  }
  p::first-letter {
    text-transform: uppercase;
  }
</style>
