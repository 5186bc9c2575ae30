<!-- @component Where the site keeps games, and what could lose them. -->
<script lang="ts">
  import Trouble from '../server/Trouble.svelte';
  import Backups from './Backups.svelte';
  import { inWords } from './contents';
  import { offline } from './offline.svelte';
  import { askForPromise, bytesUsed, safety } from './safety.svelte';

  const COPY = {
    none: 'Sandtable has not been copied to this device yet.',
    fetching: 'Sandtable is being copied to this device. Stay online for a moment.',
    ready: 'Sandtable is ready for use offline: all of it works here with no signal.',
    failed:
      'Sandtable could not be copied to this device, so it needs the network. The connection may have dropped, or the browser may have refused.',
  };

  let isRefused = $state(false);
  let bytes = $state<number>();
  $effect(() => {
    if (safety.value && offline.copy !== 'fetching') void bytesUsed().then((used) => (bytes = used));
  });
</script>

<Trouble failure={safety.failure} />
{#if safety.value}
  {const { is_kept, contents, trouble, earlier, isPromised } = $derived(safety.value)}
  <div class="abreast">
    <section class="paper sheet stack roomy" aria-label="Where they are">
      {#if !contents}
        <h2>Your games cannot be opened</h2>
        <p class="trouble" role="alert">{trouble}</p>
        <p>
          They have been left as they are. If a newer Sandtable stored them, go online and stay on this page
          until it takes over. If they are damaged, restore a backup.
        </p>
      {:else if !is_kept}
        <h2>Nothing is kept in this window</h2>
        <p>
          The browser gives Sandtable nowhere to store games here. That happens in a private window, and at an
          address that begins with http and not https.
        </p>
        <p>
          You can play, but <b>closing or reloading this tab loses everything</b>. It now holds
          {inWords(contents)}. Press <b>Back up</b> before you leave, and restore that file in an ordinary window.
        </p>
      {:else}
        <h2>Where they are</h2>
        <p>
          In this browser, on this device, and nowhere else. It holds <b>{inWords(contents)}</b>. Each move is
          stored before you see it made.
        </p>
        {#if bytes}
          <p>With Sandtable itself, that takes up {Math.max(bytes / 1e6, 0.1).toFixed(1)} MB.</p>
        {/if}
        <p role="status">
          {#if isPromised}
            <b>The browser has promised to keep them</b>, even if the device runs short of room.
          {:else}
            <b>The browser has not promised to keep them.</b>
            {#if isRefused}It has just said no. Most browsers agree once Sandtable is on the home screen.{/if}
          {/if}
        </p>
        {#if !isPromised}
          <div>
            <button type="button" class="button" onclick={async () => (isRefused = !(await askForPromise()))}>
              Ask it to keep them
            </button>
          </div>
        {/if}
      {/if}
    </section>

    <Backups {contents} {earlier} />
  </div>

  <div class="abreast">
    <section class="stack">
      <h2>When a browser clears them</h2>
      <ul class="stack">
        <li><b>When you clear its site data</b>, which is often part of clearing history or cookies.</li>
        <li>
          <b>When a private window closes.</b> In Chrome and Edge, Sandtable cannot tell that a window is private,
          so it cannot warn you.
        </li>
        <li>
          <b>In Safari, after a week without a visit</b>, unless Sandtable is on the home screen. The same
          goes for any browser on an iPhone or iPad.
        </li>
        <li><b>When the device is short of room</b>, unless the browser has promised to keep them.</li>
      </ul>
    </section>
    <section class="stack">
      <h2>Offline, and on your home screen</h2>
      <p aria-live="polite">
        {COPY[offline.copy]}
        {#if offline.isUpdateWaiting}A new version will take over between games.{/if}
      </p>
      <ul class="stack">
        <li>
          <b>iPhone or iPad:</b> press Share, then Add to Home Screen. That copy has storage of its own, so back
          up here and restore there. Open it once while you are online.
        </li>
        <li><b>Android, Chrome or Edge:</b> choose Install, or Add to Home screen, in the browser’s menu.</li>
      </ul>
    </section>
  </div>
{:else if !safety.failure}
  <p class="faint">Looking…</p>
{/if}

<style>
  ul {
    margin: 0;
    padding-left: 1.1rem;
  }
  .trouble {
    color: var(--bad);
  }
  .trouble::first-letter {
    text-transform: uppercase;
  }
</style>
