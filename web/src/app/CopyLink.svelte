<!-- @component A link in a box, and the button that copies it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    url: string;
    label: string;
    /** Copying is the main thing to do here. */
    primary?: boolean;
    /** More buttons. */
    children?: Snippet;
  }
  let { url, label, primary = false, children }: Props = $props();

  let field: HTMLInputElement;
  let copied = $state('');

  async function copy() {
    field.select();
    // A page on plain HTTP, as on a home network, has no `navigator.clipboard`.
    const written = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    if (written || document.execCommand('copy')) copied = url;
  }
</script>

<p class="inline">
  <input
    class="grow"
    readonly
    value={url}
    aria-label={label}
    bind:this={field}
    onfocus={() => field.select()}
  />
  <button type="button" class={['button', { primary }]} onclick={copy}>
    {copied === url ? 'Copied' : 'Copy'}
  </button>
  {@render children?.()}
</p>

<style>
  input {
    font-size: 0.9rem;
  }
</style>
