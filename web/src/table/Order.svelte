<!-- @component A wide button for one order. Pointing at it, or reaching it with Tab, shows it on the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    onconsider?: (considered: boolean) => void;
    /** At the right-hand end, such as the odds. */
    aside?: Snippet;
  }
  let { onconsider, aside, children, ...rest }: Props = $props();
</script>

<button
  type="button"
  class="button"
  onpointerenter={(event) => event.pointerType === 'mouse' && onconsider?.(true)}
  onfocus={(event) => event.currentTarget.matches(':focus-visible') && onconsider?.(true)}
  onpointerleave={() => onconsider?.(false)}
  onblur={() => onconsider?.(false)}
  {...rest}
>
  <span>{@render children?.()}</span>
  {#if aside}<b>{@render aside()}</b>{/if}
</button>

<style>
  button {
    justify-content: space-between;
    width: 100%;
    min-height: 2.2rem;
    padding: 0.25rem 0.6rem;
    font-size: 0.92rem;
    font-weight: 400;
    line-height: 1.15;
    text-align: left;
  }
  span::first-letter {
    text-transform: uppercase;
  }
  b {
    position: relative;
    flex: none;
    color: var(--accent);
  }
</style>
