<!-- @component A sheet of paper over the page. It is open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    /** Without this the dialog cannot be dismissed, and hides all that is behind it. */
    onclose?: () => void;
    /** The words of a button that closes it. That has the focus, unless something is marked `data-first`. */
    dismiss?: string;
    shape?: 'card' | 'drawer' | 'wide';
    children: Snippet;
    /** A picture above the title. */
    banner?: Snippet;
    buttons?: Snippet;
  }
  let { title, onclose, dismiss, shape = 'card', children, banner, buttons }: Props = $props();
  const id = $props.id();

  function modal(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    const first = dialog.querySelector<HTMLElement>('[data-first]');
    (first ?? dialog.querySelector<HTMLElement>('[data-dismiss]'))?.focus();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }
</script>

<dialog
  class={['paper', shape, { opaque: !onclose }]}
  aria-labelledby={id}
  {@attach modal}
  oncancel={(event) => {
    event.preventDefault();
    onclose?.();
  }}
  onclose={(event) => {
    // A second Escape closes a dialog even when the first was refused.
    if (event.currentTarget.isConnected) event.currentTarget.showModal();
  }}
  onpointerdown={(event) => event.target === event.currentTarget && onclose?.()}
>
  {@render banner?.()}
  <header class="inline">
    <h2 {id} class="grow">{title}</h2>
    {#if onclose}<IconButton icon="close" label="Close" quiet onclick={onclose} />{/if}
  </header>
  <div class="body stack roomy scroller">{@render children()}</div>
  {#if buttons || dismiss}
    <footer class="row">
      {#if dismiss}
        <button type="button" class={['button', { primary: !buttons }]} data-dismiss onclick={onclose}>
          {dismiss}
        </button>
      {/if}
      {@render buttons?.()}
    </footer>
  {/if}
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: min(30rem, 100vw - 1.2rem);
    max-width: none;
    max-height: calc(100dvh - 1.2rem);
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: var(--radius);
    box-shadow: var(--lift);
    animation: rise 0.2s ease-out;
  }
  dialog.drawer {
    width: min(38rem, 100vw);
    height: 100dvh;
    max-height: none;
    margin: 0 0 0 auto;
    border-radius: 0;
  }
  dialog.wide {
    width: min(60rem, 100vw - 0.6rem);
    height: min(50rem, 100dvh - 1.2rem);
  }
  dialog.wide .body {
    flex: 1;
  }
  dialog::backdrop {
    background: #140d08a8;
  }
  dialog.opaque::backdrop {
    background: #1f1610;
  }
  header {
    min-height: 3.6rem;
    padding: 0.7rem 0.6rem 0.4rem 1.2rem;
  }
  h2 {
    font-size: 1.6rem;
  }
  .body {
    padding: 0.3rem 1.2rem 1.2rem;
  }
  footer {
    justify-content: flex-end;
    padding: 0.8rem 1.2rem;
    border-top: 1px solid var(--line);
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 12px;
    }
  }
</style>
