<!-- @component The choices behind a new campaign, beside its map. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import DownloadButton from '../../../app/DownloadButton.svelte';
  import { IS_SITE } from '../../../app/edition';
  import { go } from '../../../app/router.svelte';
  import Choice from '../../../design/Choice.svelte';
  import FileButton from '../../../home/FileButton.svelte';
  import HouseRules from '../../../home/HouseRules.svelte';
  import { Papers, type Opened } from '../../../home/papers.svelte';
  import NeedsHost from '../../../online/NeedsHost.svelte';
  import Trouble from '../../../server/Trouble.svelte';
  import { links } from '../../../share/routes';
  import Share from '../../../share/Share.svelte';
  import type { GameCard, Seat, Side } from '../../../wire/protocol';
  import WarMap from './map/WarMap.svelte';
  import { campaigns } from './routes';

  /** `given` is a map to begin with, in place of the built-in one. */
  let props: { game: GameCard; given?: Opened } = $props();
  const { game, given } = untrack(() => props);
  const first = game.campaigns[0]?.key ?? '';

  const papers = new Papers(game, {
    first,
    isMain: (content) => 'provinces' in content,
    describe: campaigns.opening,
  });
  if (given) papers.adopt(given);
  else papers.take(first);
  const scene = $derived(papers.card);

  const RIVALS = [
    { value: 'computer', label: 'The computer' },
    { value: 'screen', label: 'A friend at this screen' },
    { value: 'link', label: 'A friend by link' },
  ];
  let rival = $state('computer');
  const needsHost = $derived(IS_SITE && rival === 'link');
  let mine = $state(0);
  let player = $state(game.players[0]?.name ?? '');
  /** Undefined until the player types a number, and null while the box is empty. */
  let typed = $state<number | null>();
  const battles = $derived(typed === undefined ? (scene?.battles ?? 1) : typed);

  async function start() {
    const seat = (side: Side): Seat =>
      side !== mine && rival === 'computer' ? { kind: 'computer', player } : { kind: 'person' };
    const { id } = await campaigns.start({
      campaign: { ...(await papers.ingredients()), set: { battles } },
      seats: [seat(0), seat(1)],
      friend: rival === 'link' ? (mine ? 0 : 1) : null,
    });
    go(`/campaigns/${id}`);
  }
</script>

<form
  class="paper sheet abreast"
  aria-label="A new campaign"
  onsubmit={(event) => (event.preventDefault(), papers.attempt.once(start))}
>
  <div>
    {#if scene}<WarMap {scene} />{/if}
  </div>
  <div class="stack roomy">
    {#if scene}
      <div>
        <h2><bdi>{scene.name || 'Your campaign'}</bdi></h2>
        <p>{scene.text}</p>
      </div>
      <Choice label="Against" options={RIVALS} bind:value={rival} />
      {#if needsHost}
        <NeedsHost />
      {:else if rival !== 'screen'}
        <Choice
          label="Your realm"
          options={scene.realms.map(({ name, text }, value) => ({ value, label: name, note: text }))}
          bind:value={mine}
        />
      {/if}
      <div class="row">
        <label class="field">
          <span class="eyebrow">Battles</span>
          <input
            type="number"
            min="1"
            max="100"
            required
            bind:value={() => battles, (now) => (typed = now)}
          />
        </label>
        {#if rival === 'computer'}
          <label class="field grow">
            <span class="eyebrow">Its general</span>
            <select bind:value={player}>
              {#each game.players as { name, text } (name)}<option value={name}>{name}: {text}</option>{/each}
            </select>
          </label>
        {/if}
      </div>
    {/if}
    <HouseRules {papers} />
    <Trouble failure={papers.attempt.failure} />
    <button type="submit" class="button primary" disabled={!scene || needsHost}>Begin the war</button>
    {#if scene && typeof papers.main !== 'string'}
      {const { content } = $derived(papers.main)}
      <Share
        kind="campaign"
        title={scene.name || 'Your campaign'}
        label="Share this map…"
        wrap={() => links.ofFile(content)}
      />
    {/if}
    <FileButton label="Open a campaign or house-rule file…" onfile={(file) => papers.open(file)} />
    <small class="faint">
      To draw a map of your own, <DownloadButton class="link" ask={() => campaigns.file(first)}>
        copy this campaign’s file
      </DownloadButton>
      and change it.
    </small>
  </div>
</form>

<style>
  form {
    --map-height: min(34rem, 62dvh);
  }
  h2 {
    margin-bottom: 0.3rem;
    font-size: 1.65rem;
  }
  input {
    width: 5rem;
  }
</style>
