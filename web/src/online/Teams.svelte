<!-- @component The players of a new linked game. -->
<script lang="ts">
  import Choice from '../design/Choice.svelte';
  import IconButton from '../design/IconButton.svelte';
  import SideMark from '../design/SideMark.svelte';
  import type { Side } from '../wire/protocol';
  import { MOST_A_SIDE, type Lineup } from './lineup';

  let { sides, lineup = $bindable() }: { sides: readonly [string, string]; lineup: Lineup } = $props();
  const SIDES: Side[] = [0, 1];

  function field(side: Side, names: string[]) {
    const [first, second] = lineup.teams;
    lineup = { ...lineup, teams: side ? [first, names] : [names, second] };
  }

  /** The host is a side's first player, and takes their name with them. */
  function move(host: Side | null) {
    const [first, second] = lineup.teams;
    const teams: Lineup['teams'] = host !== null && lineup.host !== null ? [second, first] : [first, second];
    lineup = { host, teams };
    if (host !== null && !teams[host].length) field(host, ['']);
  }
</script>

<Choice
  label="Your side"
  options={[...SIDES.map((side) => ({ value: side, label: sides[side] })), { value: null, label: 'Neither' }]}
  bind:value={() => lineup.host, move}
/>
<div class="abreast narrow">
  {#each SIDES as side (side)}
    {const names = $derived(lineup.teams[side])}
    <fieldset class="field">
      <legend class="eyebrow"><SideMark {side} /> <bdi>{sides[side]}</bdi></legend>
      {#each names as name, place (place)}
        {const isHost = $derived(side === lineup.host && place === 0)}
        <p class="inline">
          <input
            class="grow"
            maxlength="40"
            aria-label={isHost ? 'Your name' : `${sides[side]}: player ${place + 1}`}
            placeholder={isHost ? 'Your name' : 'A friend’s name'}
            bind:value={() => name, (name) => field(side, names.with(place, name))}
          />
          {#if !isHost && (names.length > 1 || lineup.teams[side ? 0 : 1].length)}
            <IconButton
              icon="close"
              label="Remove {name || 'this player'}"
              quiet
              onclick={() => field(side, names.toSpliced(place, 1))}
            />
          {/if}
        </p>
      {:else}
        <p class="faint">The computer plays this side.</p>
      {/each}
      {#if names.length < MOST_A_SIDE}
        <button type="button" class="link" onclick={() => field(side, [...names, ''])}>
          + Add a {names.length ? 'team-mate' : 'player'}
        </button>
      {/if}
    </fieldset>
  {/each}
</div>
