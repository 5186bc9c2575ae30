<!-- @component Saves the position that is shown as a scenario: to a file, or on the workshop's shelf. -->
<script lang="ts">
  import { to } from '../app/router.svelte';
  import Dialog from '../design/Dialog.svelte';
  import Icon from '../design/Icon.svelte';
  import { useSession } from '../play/session.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import Trouble from '../server/Trouble.svelte';
  import type { SavedFile, Snapshot } from '../wire/protocol';
  import { download, exportFile } from '../workshop/export';
  import { benchLink, shelf } from '../workshop/shelf';

  const session = useSession();
  /** The workshop is the owner's, so a guest gets the file as the server names it. */
  const isOwner = $derived(session.gathering?.company.owner !== false);

  let asked = $state<number | null>(null);
  let snapshot = $state.raw<Snapshot | null>(null);
  let name = $state('');
  let kept = $state.raw<SavedFile | null>(null);
  const attempt = new Attempt();

  function open() {
    const { entry, moment } = session.still;
    if (session.review) session.review.playing = false;
    [asked, snapshot, kept] = [entry, null, null];
    const title = [...session.summary.name.replace(/, turn \d+$/, '')].slice(0, 45).join('');
    name = moment.turn ? `${title}, turn ${moment.turn}` : title;
    void attempt.once(async () => (snapshot = await session.routes.position(entry)));
  }

  const named = ({ scenario }: Snapshot) => ({ ...scenario, name });
  const save = (snapshot: Snapshot) =>
    attempt.once(async () => (isOwner ? exportFile(named(snapshot)) : download(name, snapshot.toml)));
  const keep = (snapshot: Snapshot) => attempt.once(async () => (kept = await shelf.add(named(snapshot))));
</script>

<button type="button" class="button" onclick={open}><Icon name="save" />Save as a scenario…</button>

{#if asked !== null}
  <Dialog title="Save as a scenario" onclose={() => (asked = null)}>
    {#if kept}
      <p role="status">
        <b><bdi>{kept.label.name}</bdi></b> is on the workshop’s shelf. To play it, press <b>Set up…</b> on the
        home page and choose it as the scenario.
      </p>
    {:else if snapshot}
      <p>
        A new game can start from this position, with these house rules.
        {#if snapshot.entry !== asked}A die or a reply is pending here, so it is the position just before
          that.{/if}
        {#if session.hasSecrets}It holds both sides’ secrets.{/if}
      </p>
      {#if isOwner}
        <label class="field"><span class="eyebrow">Name</span><input bind:value={name} /></label>
      {/if}
    {/if}
    <Trouble failure={attempt.failure} />
    {#snippet buttons()}
      {#if snapshot}
        {const taken = $derived(snapshot)}
        <button type="button" class={['button', { primary: !isOwner }]} onclick={() => save(taken)}>
          Download
        </button>
        {#if kept}
          <a class="button primary" href={to(benchLink(kept.label.id))} {@attach (link) => link.focus()}>
            Open in the workshop
          </a>
        {:else if isOwner}
          <button type="button" class="button primary" onclick={() => keep(taken)}>
            Keep in the workshop
          </button>
        {/if}
      {/if}
    {/snippet}
  </Dialog>
{/if}
