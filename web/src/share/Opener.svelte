<!-- @component Where a friend's link is pasted, or a friend's file is chosen. -->
<script lang="ts">
  import { go } from '../app/router.svelte';
  import FileButton from '../home/FileButton.svelte';
  import { checkSize } from '../online/OpenSave.svelte';
  import { importSave } from '../online/routes';
  import { Attempt } from '../server/attempt.svelte';
  import Trouble from '../server/Trouble.svelte';
  import type { Shared } from '../wire/protocol';
  import { isSave, sharedIn } from './from-file';
  import { links } from './routes';

  let { onfile }: { onfile: (shared: Shared) => void } = $props();

  const attempt = new Attempt();
  let pasted = $state('');

  async function openLink() {
    // An e-mail may have folded it over several lines.
    const link = pasted.replace(/\s/g, '');
    // Read first, so that a bad one is refused beside the box, and never reaches the address bar.
    await links.read(link);
    go(`/shared#${link.slice(link.indexOf('#') + 1)}`);
  }

  async function openFile(file: File) {
    checkSize(file, 'game');
    if (await isSave(file)) go(`/games/${(await importSave(file)).id}#replay`);
    else onfile(await sharedIn(file));
  }
</script>

<form class="paper sheet stack roomy" onsubmit={(event) => (event.preventDefault(), attempt.once(openLink))}>
  <label class="field">
    <span class="eyebrow">Paste the link</span>
    <input
      type="text"
      required
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      bind:value={pasted}
    />
  </label>
  <div class="row">
    <button class="button primary">Open the link</button>
    <FileButton label="Open a file…" accept="" onfile={(file) => attempt.once(() => openFile(file))} />
  </div>
  <Trouble failure={attempt.failure} />
  <small class="caption">
    It may be a scenario, an army, house rules, a special rule, a campaign map or a game.
  </small>
</form>

<style>
  form {
    max-width: 40rem;
  }
</style>
