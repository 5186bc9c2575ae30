<!-- @component A thing's link, to copy or to send, and the same thing as a file. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import CopyLink from '../app/CopyLink.svelte';
  import { download } from '../app/download';
  import Dialog from '../design/Dialog.svelte';
  import Icon from '../design/Icon.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import Trouble from '../server/Trouble.svelte';
  import type { Parcel } from '../wire/protocol';
  import { KINDS, type Kind } from './kinds';

  let {
    kind,
    title,
    wrap,
    onclose,
  }: { kind: Kind; title: string; wrap: () => Promise<Parcel>; onclose: () => void } = $props();

  /** Some chat programs take no more than this many characters in a message. */
  const LONG = 2000;

  const attempt = new Attempt();
  let parcel = $state.raw<Parcel | null>(null);
  void attempt.run(async () => (parcel = await untrack(() => wrap())));

  const send = (url: string) =>
    attempt.once(() =>
      navigator.share({ title, url }).catch(({ name }: Error) => {
        if (name !== 'AbortError') throw new Error('This device could not send it. Copy the link instead.');
      }),
    );

  const save = ({ name, text }: Parcel) =>
    download(name, new Blob([text], { type: 'application/octet-stream' }));
</script>

<Dialog title="Share" {onclose}>
  <div>
    <p class="eyebrow">{KINDS[kind].title}</p>
    <h3><bdi>{title}</bdi></h3>
  </div>
  {#if parcel?.link}
    {const link = $derived(parcel.link)}
    <p>
      The link holds {KINDS[kind].holds}. Your friend opens it in a browser, with nothing to install.
    </p>
    <CopyLink url={link} label="The link" primary>
      {#if 'share' in navigator}
        <button type="button" class="button" onclick={() => send(link)}><Icon name="share" />Send…</button>
      {/if}
    </CopyLink>
    <small class="caption">
      It is all inside the link: nothing is uploaded, and no server sees it when it is opened. Anyone who has
      the link can open it.
    </small>
    {#if link.length > LONG}
      <p class="slip" role="note">
        This is a long link, of {link.length.toLocaleString('en')} characters, and some chat programs cut long links.
        If it does not open for your friend, send it by e-mail, or send the file.
      </p>
    {/if}
  {:else if parcel}
    <p class="slip" role="status">
      {#if parcel.why_not === 'too_long'}
        This is too much for a link, so send it as a file.
      {:else if parcel.why_not === 'no_site'}
        A link needs a Sandtable site for your friend to open it in. To name one, start the program with
        <code>--site URL</code>. Until then, send the file.
      {:else}
        This holds secrets of a game that may not be over, such as unread scrolls or an ambush, and a link
        never carries those. The file shows them to whoever opens it.
      {/if}
    </p>
    <p>
      The file holds {KINDS[kind].holds}. To open it, your friend presses <b>Open a link or a file…</b> on Sandtable’s
      home page.
    </p>
  {:else if !attempt.failure}
    <p class="faint" role="status">Packing it…</p>
  {/if}
  <Trouble failure={attempt.failure} />
  {#snippet buttons()}
    {#if parcel}
      {const ready = $derived(parcel)}
      <button type="button" class={['button', { primary: !ready.link }]} onclick={() => save(ready)}>
        <Icon name="save" />Download the file
      </button>
    {/if}
    <button type="button" class="button" data-first onclick={onclose}>Done</button>
  {/snippet}
</Dialog>

<style>
  h3 {
    font-size: 1.25rem;
  }
  .slip {
    background: var(--raised);
  }
  code {
    white-space: nowrap;
  }
</style>
