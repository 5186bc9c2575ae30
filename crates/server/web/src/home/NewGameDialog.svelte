<!-- @component The choices behind a new game, for those who want them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../design/Dialog.svelte';
  import IconButton from '../design/IconButton.svelte';
  import { hostOf, type Lineup } from '../online/lineup';
  import { Failure } from '../server/request';
  import { server } from '../server/routes';
  import Trouble from '../server/Trouble.svelte';
  import type { GameCard } from '../wire/protocol';
  import FileButton from './FileButton.svelte';
  import Seating from './Seating.svelte';
  import { Starter, usualSeats } from './start.svelte';

  let { game, onclose }: { game: GameCard; onclose: () => void } = $props();

  interface Opened {
    name: string;
    content: Record<string, unknown>;
  }

  const starter = new Starter();
  let seats = $state.raw(untrack(() => usualSeats(game)));
  let lineup = $state.raw<Lineup | null>(null);
  let scenario = $derived(game.scenarios[0]);
  let set = $state<Record<string, unknown>>({});
  let ownScenario = $state.raw<Opened | null>(null);
  let houseRules = $state.raw<Opened[]>([]);

  const sides = $derived.by((): [string, string] => {
    const own = ownScenario?.content['sides'];
    if (!Array.isArray(own)) return scenario?.sides ?? ['', ''];
    return [own[0]?.name ?? 'First side', own[1]?.name ?? 'Second side'];
  });

  async function open(file: File) {
    starter.failure = null;
    try {
      const opened = { name: file.name, content: await server.readFile(file) };
      if (opened.content['game'] !== game.key)
        throw new Error(`${file.name} is not a file for ${game.title}.`);
      if ('sides' in opened.content) ownScenario = opened;
      else houseRules = [...houseRules.filter(({ name }) => name !== file.name), opened];
    } catch (error) {
      starter.failure = Failure.of(error);
    }
  }

  function start() {
    const rules = houseRules.map(({ content }) => content);
    const battle = ownScenario
      ? { scenario: ownScenario.content, rules }
      : { scenario: scenario?.key ?? '', rules, set };
    void starter.start({ battle, seats, teams: lineup?.teams }, lineup && hostOf(lineup));
  }
</script>

{#snippet file(kind: string, name: string, remove: () => void)}
  <p class="row">
    {kind}: <b><bdi>{name}</bdi></b>
    <IconButton icon="close" label="Remove {name}" quiet onclick={remove} />
  </p>
{/snippet}

<Dialog title={game.title} {onclose}>
  {#if ownScenario}
    {@render file('Scenario', ownScenario.name, () => (ownScenario = null))}
  {:else if scenario}
    <div class="field">
      <label class="field">
        <span class="eyebrow">Scenario</span>
        <select
          bind:value={
            () => scenario?.key,
            (chosen) => {
              scenario = game.scenarios.find(({ key }) => key === chosen);
              set = {};
            }
          }
        >
          {#each game.scenarios as { key, name } (key)}<option value={key}>{name}</option>{/each}
        </select>
      </label>
      <small class="faint">{scenario.text}</small>
    </div>
  {/if}

  <Seating {sides} players={game.players} bind:seats bind:lineup />

  {#if scenario?.choices.length && !ownScenario}
    <div class="choices">
      {#each scenario.choices as { key, label, text, side, value, options } (key)}
        {const chosen = $derived(set[key] ?? value)}
        <div class="field">
          <label class="field">
            <span class="eyebrow">{side === null ? label : `${sides[side]}: ${label}`}</span>
            <select
              bind:value={
                () => chosen,
                (now) =>
                  (set = Object.fromEntries(
                    Object.entries({ ...set, [key]: now }).filter(([, value]) => value !== null),
                  ))
              }
            >
              {#if value === null}<option value={null}>None</option>{/if}
              {#each options as option (option.value)}<option value={option.value}>
                  {option.label}
                </option>{/each}
            </select>
          </label>
          <small class="faint">{options.find((option) => option.value === chosen)?.text || text}</small>
        </div>
      {/each}
    </div>
  {/if}

  {#each houseRules as { name } (name)}
    {@render file(
      'House rules',
      name,
      () => (houseRules = houseRules.filter((rules) => rules.name !== name)),
    )}
  {/each}
  <FileButton label="Open a scenario or house-rule file…" onfile={open} />

  {#snippet buttons()}
    {#if starter.failure}<div class="trouble"><Trouble failure={starter.failure} /></div>{/if}
    <button type="button" class="button primary" data-first onclick={start}>Start the game</button>
  {/snippet}
</Dialog>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
    align-items: start;
    gap: 0.8rem;
  }
  select {
    width: 100%;
    min-width: 0;
  }
  .trouble {
    width: 100%;
  }
</style>
