<!-- @component A wide button for one order. Pointing at it, or reaching it with Tab, shows it on the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    onclick: () => void;
    onconsider?: (considered: boolean) => void;
    children: Snippet;
  }
  let { onclick, onconsider, children }: Props = $props();
</script>

<button
  type="button"
  class="button"
  {onclick}
  onpointerenter={() => onconsider?.(true)}
  onpointerleave={() => onconsider?.(false)}
  onfocus={() => onconsider?.(true)}
  onblur={() => onconsider?.(false)}
>
  {@render children()}
</button>

<style>
  button {
    display: block;
    width: 100%;
    min-height: 2.2rem;
    padding: 0.25rem 0.55rem;
    font-size: 0.9rem;
    font-weight: 400;
    line-height: 1.15;
    text-align: left;
  }
</style>
