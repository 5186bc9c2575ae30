<!-- @component A scenario, built in, from the shelf or from a file, with any house rules over it. -->
<script lang="ts">
  import IconButton from '../design/IconButton.svelte';
  import FileButton from '../home/FileButton.svelte';
  import SpecialTicks from '../home/SpecialTicks.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import { server } from '../server/routes';
  import Trouble from '../server/Trouble.svelte';
  import type { FileLabel, GameCard, Ingredients } from '../wire/protocol';
  import { kindOf, same, textOf, type Content } from '../workshop/content';
  import { shelf, titleOf } from '../workshop/shelf';

  interface Props {
    label: string;
    games: GameCard[];
    battle: Ingredients | null;
    /** What to call having no scenario, where that is allowed. */
    none?: string;
    /** The scenario that house rules are laid over, when none has been picked. */
    fallback?: Ingredients | null;
  }
  let { label, games, battle = $bindable(), none, fallback }: Props = $props();

  const id = $props.id();
  const OWN = 'own';
  const attempt = new Attempt();

  let saved = $state.raw<FileLabel[]>([]);
  shelf.list().then((labels) => (saved = labels), attempt.fail);
  const SHELVES = { scenario: 'Your scenarios', house_rules: 'Add your house rules' };

  const nameOf = (content: Content, otherwise: string) => textOf(content['name']) || otherwise;

  const base = $derived(battle ?? fallback);
  const gameKey = $derived(
    typeof base?.scenario === 'string' ? base.scenario.split('/')[0] : base?.scenario['game'],
  );
  const played = $derived(games.find(({ key }) => key === gameKey));

  /** House rules stay on, for as long as the game is the same. */
  function pick(scenario: Ingredients['scenario'], game: unknown) {
    attempt.failure = null;
    battle = { scenario, rules: game === gameKey ? battle?.rules : undefined };
  }

  /** Special rules come first, so that house rules can change their numbers. */
  function tick(special: string[]) {
    if (!base) return;
    const rules = [...special, ...(base.rules ?? []).filter((rules) => typeof rules !== 'string')];
    const isFallback =
      none && fallback && same({ ...base, rules }, { ...fallback, rules: fallback.rules ?? [] });
    battle = isFallback ? null : { ...base, rules };
  }

  function open(name: string, content: Content) {
    if (kindOf(content) === 'game') throw new Error(`${name} is a game. Import it in the workshop first.`);
    if (kindOf(content) === 'scenario') return pick(content, content['game']);
    if (kindOf(content) === 'army') throw new Error(`${name} is an army. Open a scenario, or house rules.`);
    const game = games.find(({ key }) => key === content['game']);
    const under =
      base && gameKey === content['game']
        ? base
        : { scenario: game?.scenarios[0]?.key ?? `${content['game']}` };
    battle = { ...under, rules: [...(under.rules ?? []), { name, ...content }] };
  }

  const chosenKey = $derived(typeof battle?.scenario === 'object' ? OWN : (battle?.scenario ?? ''));

  function choose(select: HTMLSelectElement) {
    const key = select.value;
    const label = saved.find(({ id }) => id === key);
    if (label) {
      // House rules are added to the scenario, which stays the one that is shown.
      select.value = chosenKey;
      void attempt.run(async () => open(titleOf(label), (await shelf.fetch(key)).content));
    } else if (key === '') battle = null;
    else if (key !== OWN) pick(key, key.split('/')[0]);
  }
</script>

<div class="field">
  <label class="eyebrow" for={id}>{label}</label>
  <div class="row">
    <select {id} value={chosenKey} onchange={({ currentTarget }) => choose(currentTarget)}>
      {#if none}<option value="">{none}</option>{/if}
      {#if typeof battle?.scenario === 'object'}
        <option value={OWN}>{nameOf(battle.scenario, 'Your scenario')}</option>
      {/if}
      {#each Object.entries(SHELVES) as [kind, heading] (kind)}
        {const labels = $derived(saved.filter((label) => label.kind === kind))}
        {#if labels.length}
          <optgroup label={heading}>
            {#each labels as label (label.id)}
              <option value={label.id}>
                {titleOf(label)} ({games.find(({ key }) => key === label.game)?.title})
              </option>
            {/each}
          </optgroup>
        {/if}
      {/each}
      {#each games as game (game.key)}
        <optgroup label={game.title}>
          {#each game.scenarios as { key, name } (key)}<option value={key}>
              {name} ({game.title})
            </option>{/each}
        </optgroup>
      {/each}
    </select>
    <FileButton
      label="Open a scenario or house rules…"
      onfile={(file) => attempt.run(async () => open(file.name, await server.readFile(file)))}
    />
  </div>
  {#if battle}
    {const chosen = $derived(battle)}
    <ul class="row plain-list">
      {#each chosen.rules ?? [] as rules, at (at)}
        {#if typeof rules !== 'string'}
          {const name = $derived(nameOf(rules, 'House rules'))}
          <li class="inline">
            {name}
            <IconButton
              icon="close"
              label="Remove {name}"
              onclick={() => (battle = { ...chosen, rules: chosen.rules?.toSpliced(at, 1) })}
            />
          </li>
        {/if}
      {/each}
      {#if Object.keys(chosen.set ?? {}).length}
        <li class="inline">
          {Object.entries(chosen.set ?? {})
            .map(([key, value]) => `${key} = ${value}`)
            .join(', ')}
          <IconButton
            icon="close"
            label="Remove these settings"
            onclick={() => (battle = { ...chosen, set: {} })}
          />
        </li>
      {/if}
    </ul>
  {/if}
  {#if base && played}<SpecialTicks game={played} battle={base} onchange={tick} />{/if}
  <Trouble failure={attempt.failure} />
</div>

<style>
  select {
    flex: 1 1 16rem;
    min-width: 0;
    font-weight: 700;
  }
  ul:not(:has(li)) {
    display: none;
  }
  li {
    padding-left: 0.8rem;
    border: 1px solid var(--accent);
    border-radius: 8px;
    overflow-wrap: anywhere;
  }
</style>
