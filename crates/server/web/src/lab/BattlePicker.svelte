<!-- @component A scenario, built in or from a file, with any house rules over it. -->
<script lang="ts">
  import IconButton from '../design/IconButton.svelte';
  import FileButton from '../home/FileButton.svelte';
  import { Failure } from '../server/request';
  import { server } from '../server/routes';
  import Trouble from '../server/Trouble.svelte';
  import type { GameCard, Ingredients } from '../wire/protocol';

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
  let failure = $state.raw<Failure | null>(null);

  const nameOf = (content: Record<string, unknown>, otherwise: string) =>
    typeof content['name'] === 'string' && content['name'] ? content['name'] : otherwise;

  /** House rules stay on, for as long as the game is the same. */
  function pick(scenario: Ingredients['scenario'], game: unknown) {
    failure = null;
    battle = { scenario, rules: battle?.rules?.filter((rules) => rules['game'] === game) };
  }

  async function open(file: File) {
    try {
      const [content, base] = [await server.readFile(file), battle ?? fallback];
      if ('sides' in content) return pick(content, content['game']);
      if ('army' in content) throw new Error(`${file.name} is an army. Open a scenario, or house rules.`);
      const game = games.find(({ key }) => key === content['game']);
      const now = typeof base?.scenario === 'string' ? base.scenario.split('/')[0] : base?.scenario['game'];
      const under =
        base && now === content['game']
          ? base
          : { scenario: game?.scenarios[0]?.key ?? `${content['game']}` };
      failure = null;
      battle = { ...under, rules: [...(under.rules ?? []), { name: file.name, ...content }] };
    } catch (error) {
      failure = Failure.of(error);
    }
  }

  function choose(key: string) {
    if (key === '') battle = null;
    else if (key !== OWN) pick(key, key.split('/')[0]);
  }
</script>

<div class="field">
  <label class="eyebrow" for={id}>{label}</label>
  <div class="row">
    <select
      {id}
      bind:value={() => (typeof battle?.scenario === 'object' ? OWN : (battle?.scenario ?? '')), choose}
    >
      {#if none}<option value="">{none}</option>{/if}
      {#if typeof battle?.scenario === 'object'}
        <option value={OWN}>{nameOf(battle.scenario, 'Your scenario')}</option>
      {/if}
      {#each games as game (game.key)}
        <optgroup label={game.title}>
          {#each game.scenarios as { key, name } (key)}<option value={key}>
              {name} ({game.title})
            </option>{/each}
        </optgroup>
      {/each}
    </select>
    <FileButton label="Open a scenario or house rules…" onfile={open} />
  </div>
  {#if battle}
    {const chosen = $derived(battle)}
    <ul class="row plain-list">
      {#each chosen.rules ?? [] as rules, at (at)}
        {const name = $derived(nameOf(rules, 'House rules'))}
        <li>
          {name}
          <IconButton
            icon="close"
            label="Remove {name}"
            onclick={() => (battle = { ...chosen, rules: chosen.rules?.toSpliced(at, 1) })}
          />
        </li>
      {/each}
      {#if Object.keys(chosen.set ?? {}).length}
        <li>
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
  {#if failure}<Trouble {failure} />{/if}
</div>

<style>
  .field {
    grid-template-columns: minmax(0, 1fr);
  }
  select {
    flex: 1 1 16rem;
    min-width: 0;
    font-weight: 700;
  }
  ul:not(:has(li)) {
    display: none;
  }
  li {
    display: flex;
    align-items: center;
    padding-left: 0.8rem;
    border: 1px solid var(--accent);
    border-radius: 8px;
    overflow-wrap: anywhere;
  }
</style>
