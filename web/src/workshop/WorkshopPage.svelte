<!-- @component The shelf of each game's scenarios and house rules, and the ways to begin a new one. -->
<script lang="ts">
  import Room from '../app/Room.svelte';
  import { go } from '../app/router.svelte';
  import Dialog from '../design/Dialog.svelte';
  import Icon from '../design/Icon.svelte';
  import Cover from '../games/Cover.svelte';
  import FileButton from '../home/FileButton.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import { onReturn } from '../server/fresh.svelte';
  import type { Failure } from '../server/request';
  import { server } from '../server/routes';
  import Trouble from '../server/Trouble.svelte';
  import type { GameCard, SpecialCard } from '../wire/protocol';
  import { copyName, kindOf, textOf, without, type Content } from './content';
  import { drafts } from './drafts';
  import { exportFile } from './export';
  import FileList, { type Listed } from './FileList.svelte';
  import { benchLink, files, shelf, titleOf } from './shelf';
  import { fileOf, gameOf, isWholeGame } from './special/rows';

  let games = $state.raw<GameCard[]>([]);
  let starters = $state.raw<SpecialCard[]>([]);
  let isBeginning = $state(false);
  let listed = $state.raw<Listed[]>([]);
  const requests = new Attempt();
  let starting = $state.raw<GameCard | null>(null);
  let doomed = $state.raw<Listed | null>(null);

  async function attempt(deed: () => Promise<unknown>) {
    [starting, isBeginning] = [null, false];
    await requests.run(deed);
    if (requests.failure) scrollTo(0, 0);
  }

  async function list() {
    const [labels, every] = await Promise.all([shelf.list(), server.everyGame()]);
    const unsaved = drafts.all();
    ({ games, starters } = every);
    const changed = unsaved.map((draft): Listed => {
      const { id, content, updated } = draft;
      const words = (key: string) => textOf(content[key]);
      const isSaved = labels.some((label) => label.id === id);
      return {
        id,
        updated,
        draft,
        isSaved,
        kind: kindOf(content),
        game: words('game'),
        name: words('name'),
        text: words('text'),
      };
    });
    const rest = labels.filter(({ id }) => !unsaved.some((draft) => draft.id === id));
    listed = [...changed, ...rest.map((label) => ({ ...label, isSaved: true, draft: undefined }))].sort(
      (a, b) => b.updated - a.updated,
    );
  }

  void attempt(list);

  $effect(() => onReturn(() => list().catch(requests.fail)));

  const contentOf = async ({ id, draft }: Listed) => draft?.content ?? (await shelf.fetch(id)).content;
  const begin = (content: Content) => go(benchLink(drafts.begin(content)));
  const taken = $derived(listed.map(({ name }) => name));
  /** A copy is made in order to be changed, and then the original's description is untrue of it. */
  const copy = (content: Content, name: string) =>
    begin({ ...without(content, ['text']), name: copyName(name, taken) });

  async function bringIn(file: File) {
    const content = await server.readFile(file).catch(async (failure: Failure) => {
      // A special rule or a game with a mistake in it is opened all the same, since here is where to mend it.
      const source = failure.problem?.span ? (await file.text()).replace(/\r\n?/g, '\n') : '';
      if (isWholeGame(source)) return void begin({ game_file: source });
      const game = games.find(({ key }) => key === gameOf(source));
      if (!game) throw failure;
      begin(fileOf(game.key, { source }));
    });
    if (!content) return;
    const { label } = await shelf.add({
      game: content['game'],
      name: file.name.replace(/(\.toml|\.txt)+$/i, '').slice(0, 200),
      ...content,
    });
    go(benchLink(label.id));
  }

  const beginGame = async (starter: string) =>
    go(benchLink((await shelf.add(await files.starter(starter))).label.id));

  function discard({ id, isSaved }: Listed, what: 'changes' | 'all') {
    doomed = null;
    void attempt(async () => {
      if (isSaved && what === 'all') await shelf.remove(id);
      drafts.drop(id);
      await list();
    });
  }
</script>

{#snippet fileList(some: Listed[])}
  <FileList
    listed={some}
    {contentOf}
    oncopy={(file) => attempt(async () => copy(await contentOf(file), titleOf(file)))}
    onexport={(file) => attempt(async () => exportFile(await contentOf(file)))}
    ondelete={(file) => (doomed = file)}
  />
{/snippet}

<Room title="Workshop">
  <div class="welcome row spread">
    <div>
      <h1>The workshop</h1>
      <p class="faint">
        Change any number in the rules, invent a troop type, a tribe or a special rule, lay out a battle, or
        write a whole game. Then play it, or let the lab tell you what it does.
      </p>
    </div>
    <div class="row">
      <button type="button" class="button" onclick={() => (isBeginning = true)}>
        <Icon name="plus" /> New game
      </button>
      <FileButton label="Import a file…" onfile={(file) => attempt(() => bringIn(file))} />
    </div>
  </div>
  <Trouble failure={requests.failure} />

  {const written = $derived(listed.filter(({ kind }) => kind === 'game'))}
  {#if written.length}
    <section class="paper sheet files stack roomy whole" aria-label="Games of your own">
      <h2>Games of your own</h2>
      {@render fileList(written)}
    </section>
  {/if}

  {#each games as game (game.key)}
    {const own = $derived(listed.filter((file) => file.game === game.key && file.kind !== 'game'))}
    <section class="paper sheet" aria-label={game.title}>
      <div class="cover"><Cover game={game.key} /></div>
      <div class="files stack roomy">
        <h2>{game.title}</h2>
        <div class="row">
          <button
            type="button"
            class="button"
            onclick={() => begin({ game: game.key, name: 'My house rules' })}
          >
            <Icon name="plus" /> New house rules
          </button>
          <button type="button" class="button" onclick={() => (starting = game)}>
            <Icon name="plus" /> New scenario
          </button>
        </div>
        {#if own.length}
          {@render fileList(own)}
        {:else}
          <p class="faint">Nothing on this shelf yet. What you save is offered when you set up a game.</p>
        {/if}
      </div>
    </section>
  {/each}
</Room>

{#if isBeginning}
  <Dialog title="Start from which game?" onclose={() => (isBeginning = false)}>
    <p class="faint">
      Each is one page of rules. Change as much of it as you like, or clear it and write your own.
    </p>
    {#each starters as { key, name, text } (key)}
      <button type="button" class="button described" onclick={() => attempt(() => beginGame(key))}>
        {name}<small class="caption">{text}</small>
      </button>
    {/each}
  </Dialog>
{/if}

{#if starting}
  <Dialog title="Start from which battle?" onclose={() => (starting = null)}>
    {#each starting.scenarios as { key, name, text } (key)}
      <button
        type="button"
        class="button described"
        onclick={() => attempt(async () => copy(await files.builtIn(key), name))}
      >
        {name}<small class="caption">{text}</small>
      </button>
    {/each}
  </Dialog>
{/if}

{#if doomed}
  {const file = $derived(doomed)}
  <Dialog title="Delete {titleOf(file)}?" dismiss="Keep it" onclose={() => (doomed = null)}>
    <p>This cannot be undone. Games that were started with it go on as they are.</p>
    {#snippet buttons()}
      {#if file.isSaved && file.draft}
        <button type="button" class="button" onclick={() => discard(file, 'changes')}>
          Only the unsaved changes
        </button>
      {/if}
      <button type="button" class="button primary" onclick={() => discard(file, 'all')}>Delete it</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .welcome {
    align-items: end;
  }
  section:not(.whole) {
    display: grid;
    grid-template-columns: 19rem minmax(0, 1fr);
  }
  .cover {
    max-height: 15rem;
  }
  .files {
    padding: 1rem 1.2rem;
  }
  @media (max-width: 760px) {
    section:not(.whole) {
      grid-template: 7rem auto / minmax(0, 1fr);
    }
    .files {
      padding-inline: 0.8rem;
    }
  }
</style>
