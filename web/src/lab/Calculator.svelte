<!-- @component A game's questions, their options, and the exact answers with plots. -->
<script lang="ts">
  import { settings } from '../app/settings.svelte';
  import Choice from '../design/Choice.svelte';
  import { Latest } from '../play/latest.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import Trouble from '../server/Trouble.svelte';
  import type { GameCard, Given, Ingredients, OddsQuery } from '../wire/protocol';
  import { capitalised } from '../words/capitals';
  import Answer from './Answer.svelte';
  import BattlePicker from './BattlePicker.svelte';
  import Option from './Option.svelte';
  import { lab } from './routes';
  import Sheets from './Sheets.svelte';

  let { games }: { games: GameCard[] } = $props();

  const FIRST_LENGTH = 9;
  let picked = $state.raw<Ingredients | null>(null);
  let asked = $state('');
  let options = $state<Record<string, Given>>({});
  const attempt = new Attempt();

  const battle = $derived(picked ?? { scenario: games[0]?.scenarios[0]?.key ?? '' });
  const game = $derived.by(() => {
    const key = typeof battle.scenario === 'string' ? battle.scenario.split('/')[0] : battle.scenario['game'];
    return games.find((game) => game.key === key);
  });
  const question = $derived(game?.questions.find(({ name }) => name === asked) ?? game?.questions[0]);

  /** Each question keeps its own options. */
  const slot = (option: string) => `${game?.key}/${question?.name}/${option}`;
  const given = $derived(
    Object.fromEntries(
      (question?.inputs ?? []).flatMap(({ name, kind }) => {
        const value = options[slot(name)] ?? (kind.kind === 'length' ? FIRST_LENGTH : undefined);
        return value === undefined ? [] : [[name, value] as const];
      }),
    ),
  );

  const latest = new Latest(async (query: OddsQuery) => {
    const answer = await lab.odds(query).catch(attempt.fail);
    if (answer) attempt.failure = null;
    return answer;
  });
  $effect(() => {
    const ruler = { unit: settings.scale.unit, per_inch: settings.scale.perInch };
    if (question) latest.ask({ battle, question: question.name, options: given, ruler });
  });
  const reckoning = $derived(
    latest.current?.question.question === question?.name ? latest.current?.answer : undefined,
  );
</script>

<div class="paper sheet stack airy">
  <div class="abreast">
    <Choice
      label="Game"
      options={games.map(({ key, title }) => ({ value: key, label: title }))}
      bind:value={
        () => game?.key ?? '',
        (chosen) =>
          (picked = { scenario: games.find(({ key }) => key === chosen)?.scenarios[0]?.key ?? chosen })
      }
    />
    <Choice
      label="Question"
      options={(game?.questions ?? []).map(({ name }) => ({ value: name, label: capitalised(name) }))}
      bind:value={() => question?.name ?? '', (name) => (asked = name)}
    />
  </div>
  {#if question}
    <div class="abreast">
      <div class="stack">
        <h2>{question.text}</h2>
        {#each question.inputs as input (slot(input.name))}
          <Option
            {input}
            rows={reckoning?.rows[input.name] ?? []}
            bind:value={
              () => given[input.name] ?? reckoning?.options[input.name],
              (value) => value !== undefined && (options[slot(input.name)] = value)
            }
          />
        {/each}
      </div>
      <div class="answers wood boxed stack roomy" role="status">
        {#if reckoning?.impossible}<p class="impossible">{capitalised(reckoning.impossible)}.</p>{/if}
        {#each question.fields as [name, meaning], at (name)}
          {const exact = $derived(reckoning?.answers[at])}
          {#if exact}<Answer {meaning} {exact} isMean={name.startsWith('mean')} />{/if}
        {/each}
      </div>
    </div>
    <Sheets parts={reckoning?.parts ?? []} />
  {:else}
    <p>This game has no exact odds.</p>
  {/if}
  <Trouble failure={attempt.failure} />
  <BattlePicker label="By the rules of" {games} bind:battle={() => battle, (battle) => (picked = battle)} />
</div>

<style>
  .answers {
    align-content: center;
    padding: 1rem 1.2rem;
  }
  .impossible {
    color: var(--bad);
  }
</style>
