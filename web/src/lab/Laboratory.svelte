<!-- @component The lab's form, the run that it started, and earlier runs. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { address, go, isAddressTrusted, to } from '../app/router.svelte';
  import Choice from '../design/Choice.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import Trouble from '../server/Trouble.svelte';
  import type { GameCard, Run } from '../wire/protocol';
  import BattlePicker from './BattlePicker.svelte';
  import Changes from './Changes.svelte';
  import { draft } from './draft.svelte';
  import { inHash, type Handed } from './link';
  import Players from './Players.svelte';
  import QuestionCards from './QuestionCards.svelte';
  import { labPlayers, QUESTIONS } from './questions';
  import Results from './Results.svelte';
  import { lab } from './routes';
  import Varying from './Varying.svelte';

  let { games }: { games: GameCard[] } = $props();

  const attempt = new Attempt();
  let runs = $state.raw<Run[]>([]);
  const shown = $derived(address.searchParams.get('run'));
  const game = $derived(games.find(({ key }) => key === draft.card?.game));
  const earlier = $derived(runs.filter(({ id }) => id !== shown));

  const listRuns = async () => void (runs = await lab.runs().catch(() => runs));

  async function start() {
    const { experiment } = draft;
    if (!experiment) return;
    await attempt.once(async () => {
      // Asking a new question gives up on the one that is on the page.
      if (shown) await lab.stop(shown).catch(() => null);
      const { id } = await lab.start(experiment);
      go(`/lab?run=${id}`, { replace: true });
      await tick();
      document.querySelector('section[aria-label=Results]')?.scrollIntoView();
    });
    await listRuns();
  }

  function askOfSkill() {
    draft.question = 'ladder';
    void start();
  }

  onMount(() => {
    const handed = inHash<Handed>(address.hash);
    if (handed?.battle) {
      [draft.battle, draft.other, draft.card] = [handed.battle, handed.other ?? null, null];
      [draft.question, draft.changes, draft.players] = [
        handed.other ? 'compare' : 'playtest',
        [],
        ['drill', 'drill'],
      ];
      if (isAddressTrusted()) void start();
    }
    draft.battle ??= { scenario: games[0]?.scenarios[0]?.key ?? '' };
    void listRuns();
  });

  $effect(() => {
    const { battle } = draft;
    if (!battle) return;
    lab.card(battle).then((card) => {
      if (battle !== draft.battle) return;
      draft.describe(card);
      attempt.failure = null;
    }, attempt.fail);
  });
</script>

<form
  class="paper sheet stack airy"
  aria-label="Ask the lab"
  onsubmit={(event) => {
    event.preventDefault();
    void start();
  }}
>
  <BattlePicker label="The battle" {games} bind:battle={draft.battle} />
  {#if draft.card && game}
    {const { knobs, sides, has_points, has_model } = $derived(draft.card)}
    <QuestionCards bind:value={draft.question} hasPoints={has_points} />
    {#if draft.question === 'compare'}
      <Changes {draft} {knobs} />
      <BattlePicker
        label="Compare it with"
        games={[game]}
        none="The same battle, with the changes above"
        fallback={draft.battle}
        bind:battle={draft.other}
      />
    {:else if draft.question === 'sweep' || draft.question === 'balance'}
      <Varying {draft} {knobs} />
    {/if}
    <div class="field">
      <Choice
        label="How sure to be"
        options={QUESTIONS[draft.question].cares.map(({ label }, value) => ({ label, value }))}
        bind:value={draft.care}
      />
      {#if has_model}
        <label class="inline">
          <input type="checkbox" bind:checked={draft.isPhysical} />
          <span>
            Use the physics for every toss
            <small class="caption">
              Far slower. Otherwise a quick model plays, and the physics checks it.
            </small>
          </span>
        </label>
      {/if}
      <Players {draft} {sides} players={labPlayers(game.players)} />
    </div>
    <div class="row">
      <button class="button primary" aria-disabled={!!draft.lack}>{QUESTIONS[draft.question].verb}</button>
      {#if draft.lack}
        <span class="faint">{draft.lack}</span>
      {:else if draft.question === 'playtest'}
        <button type="button" class="button" onclick={askOfSkill}>Does skill matter?</button>
      {/if}
    </div>
  {/if}
  <Trouble failure={attempt.failure} />
</form>

{#if shown}<Results id={shown} onend={listRuns} />{/if}

{#if earlier.length}
  <section class="stack">
    <h2 class="eyebrow">Earlier runs</h2>
    <ul class="stack plain-list">
      {#each earlier as { id, title, headline, state } (id)}
        <li class="ruled">
          <a href={to(`/lab?run=${id}`)}>{title}</a>
          <span class="faint">{state === 'running' ? 'Still running' : headline}</span>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  .primary {
    min-width: 10rem;
    font-size: 1.1rem;
  }
  li a {
    margin-right: 0.5rem;
    font-weight: 700;
  }
</style>
