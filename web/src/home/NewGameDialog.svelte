<!-- @component The choices behind a new game, for those who want them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { IS_SITE } from '../app/edition';
  import Dialog from '../design/Dialog.svelte';
  import { entryOf } from '../games/registry';
  import { hostOf, namesFor, type Lineup } from '../online/lineup';
  import Trouble from '../server/Trouble.svelte';
  import type { GameCard } from '../wire/protocol';
  import { kindOf } from '../workshop/content';
  import { shelf, titleOf } from '../workshop/shelf';
  import { withArmy } from './armies';
  import FileButton from './FileButton.svelte';
  import HouseRules from './HouseRules.svelte';
  import type { Opened } from './papers.svelte';
  import Seating from './Seating.svelte';
  import { Setup } from './setup.svelte';
  import { startGame, usualSeats } from './start';

  /** `given` is a scenario, house rules or an army to begin with, which need not be on the shelf. */
  let { game, given, onclose }: { game: GameCard; given?: Opened; onclose: () => void } = $props();

  const setup = new Setup(untrack(() => game));
  const brought = untrack(() => given);
  const army = brought && kindOf(brought.content) === 'army' ? brought : null;
  if (brought && !army) setup.adopt(brought);
  let seats = $state.raw(untrack(() => usualSeats(game)));
  let lineup = $state.raw<Lineup | null>(null);
  let names = $state.raw<Lineup['teams'] | null>(null);
  let ownDice = $state(untrack(() => (entryOf(game.key).ownDice ? false : undefined)));
  let mapless = $state(untrack(() => (entryOf(game.key).tracker ? false : undefined)));

  const { card, main: scenario, saved, attempt } = $derived(setup);
  const sides: [string, string] = $derived(card?.sides ?? ['First side', 'Second side']);
  const scenarios = $derived(saved.filter(({ kind }) => kind === 'scenario'));

  const shelved = $derived(entryOf(game.key).army ? saved.filter(({ kind }) => kind === 'army') : []);
  const armies = $derived([
    ...(army ? [army] : []),
    ...shelved.map((label) => ({ key: label.id, name: titleOf(label) })),
  ]);
  /** Each side's, by its key among those. */
  const fielded = $state([army?.key ?? '', '']);

  async function start() {
    let battle = await setup.battle();
    for (const [side, key] of fielded.entries())
      if (key) battle = withArmy(battle, side, (key === army?.key ? army : await shelf.fetch(key)).content);
    if (mapless) battle.set = { ...battle.set, mapless };
    const players = names ? namesFor(names, seats) : undefined;
    await startGame(
      { battle, seats, teams: lineup?.teams, players, own_dice: ownDice },
      lineup && hostOf(lineup),
    );
  }
</script>

<Dialog title={game.title} {onclose}>
  <div class="field">
    <label class="field">
      <span class="eyebrow">Scenario</span>
      <select
        value={typeof scenario === 'string' ? scenario : scenario.key}
        onchange={({ currentTarget }) => setup.take(currentTarget.value)}
      >
        {#each game.scenarios as { key, name } (key)}<option value={key}>{name}</option>{/each}
        {#if scenarios.length}
          <optgroup label="From your workshop">
            {#each scenarios as label (label.id)}<option value={label.id}>{titleOf(label)}</option>{/each}
          </optgroup>
        {/if}
        {#if typeof scenario !== 'string' && !scenarios.some(({ id }) => id === scenario.key)}
          <option value={scenario.key}>{scenario.name}</option>
        {/if}
      </select>
    </label>
    <small class="faint">{card?.text}</small>
  </div>

  {#if army && fielded.includes(army.key)}
    <p>Army of <bdi>{sides[fielded.indexOf(army.key)]}</bdi>: <b><bdi>{army.name}</bdi></b></p>
  {/if}
  <HouseRules papers={setup} />

  <Seating {sides} players={game.players} bind:seats bind:lineup bind:names bind:ownDice bind:mapless />

  {#if armies.length}
    <div class="abreast narrow">
      {#each sides as name, side (side)}
        <label class="field">
          <span class="eyebrow">{name}: Army</span>
          <select bind:value={fielded[side]}>
            <option value="">As the scenario has it</option>
            {#each armies as { key, name } (key)}<option value={key}>{name}</option>{/each}
          </select>
        </label>
      {/each}
    </div>
    {#if fielded.some(Boolean)}
      <small class="faint">
        It must fit the side's budget. Any house rules saved with it apply to both sides.
      </small>
    {/if}
  {/if}

  {const choices = $derived(card?.choices.filter(({ options }) => options.length) ?? [])}
  {#if choices.length}
    <div class="abreast narrow">
      {#each choices as { key, label, text, side, value, options } (key)}
        {const chosen = $derived(setup.set[key] ?? value)}
        <div class="field">
          <label class="field">
            <span class="eyebrow">{side === null ? label : `${sides[side]}: ${label}`}</span>
            <select bind:value={() => chosen, (now) => setup.choose(key, now)}>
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

  {#if setup.unoffered.length}
    <p role="status">Left out, because this battle does not offer it: <b>{setup.unoffered.join(', ')}</b>.</p>
  {/if}

  <FileButton label="Open a scenario or house-rule file…" onfile={(file) => setup.open(file)} />

  {#snippet buttons()}
    <Trouble failure={attempt.failure} />
    <button
      type="button"
      class="button primary"
      data-first
      disabled={IS_SITE && !!lineup}
      onclick={() => attempt.once(start)}
    >
      Start the game
    </button>
  {/snippet}
</Dialog>
