<!-- @component The Share button. Its dialog is fetched when it is first pressed. -->
<script lang="ts">
  import { NOT_FETCHED } from '../app/edition';
  import Dialog from '../design/Dialog.svelte';
  import Icon from '../design/Icon.svelte';
  import IconButton from '../design/IconButton.svelte';
  import type { Parcel } from '../wire/protocol';
  import type { Kind } from './kinds';

  interface Props {
    kind: Kind;
    /** The name of the thing. */
    title: string;
    /** Asks for its link, as it is when the button is pressed. */
    wrap: () => Promise<Parcel>;
    /** The button's words. With none it is a picture alone. */
    label?: string;
    /** On a narrow screen its words give way to the picture. */
    shrinks?: boolean;
  }
  let { kind, title, wrap, label, shrinks = false }: Props = $props();

  let isOpen = $state(false);
  const [onclick, onclose] = [() => (isOpen = true), () => (isOpen = false)];
</script>

{#if label}
  <button type="button" class={['button', { shrinks }]} aria-label={label} {onclick}>
    <Icon name="share" /><span>{label}</span>
  </button>
{:else}
  <IconButton icon="share" label="Share {title}" quiet {onclick} />
{/if}

{#if isOpen}
  {#await import('./ShareDialog.svelte') then { default: ShareDialog }}
    <ShareDialog {kind} {title} {wrap} {onclose} />
  {:catch}
    <Dialog title="Share" dismiss="Close" {onclose}>
      <p role="alert">{NOT_FETCHED}</p>
    </Dialog>
  {/await}
{/if}

<style>
  @media (max-width: 760px) {
    .shrinks {
      min-width: 2.5rem;
      padding: 0;
    }
    .shrinks span {
      display: none;
    }
  }
</style>
