<!-- @component The names of each side's players, for a new game. A side with none is the computer's. -->
<script lang="ts">
  import IconButton from '../design/IconButton.svelte';
  import SideMark from '../design/SideMark.svelte';
  import type { Side } from '../wire/protocol';
  import { MOST_A_SIDE, type Lineup } from './lineup';

  interface Props {
    sides: readonly [string, string];
    teams: Lineup['teams'];
    host?: Side | null;
    /** Whether it is already settled which sides are the computer's. */
    seated?: boolean;
  }
  let { sides, teams = $bindable(), host = null, seated = false }: Props = $props();
  const SIDES: Side[] = [0, 1];

  const field = (side: Side, names: string[]) => (teams = side ? [teams[0], names] : [names, teams[1]]);
</script>

<div class="abreast narrow">
  {#each SIDES as side (side)}
    {const names = $derived(teams[side])}
    <fieldset class="field">
      <legend class="eyebrow"><SideMark {side} /> <bdi>{sides[side]}</bdi></legend>
      {#each names as name, place (place)}
        {const isHost = $derived(side === host && place === 0)}
        <p class="inline">
          <input
            class="grow"
            maxlength="40"
            aria-label={isHost ? 'Your name' : `${sides[side]}: player ${place + 1}`}
            placeholder={isHost ? 'Your name' : seated ? 'A name' : 'A friend’s name'}
            bind:value={() => name, (name) => field(side, names.with(place, name))}
          />
          {#if !isHost && (names.length > 1 || (!seated && teams[side ? 0 : 1].length))}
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
      {#if names.length < MOST_A_SIDE && (names.length || !seated)}
        <button type="button" class="link" onclick={() => field(side, [...names, ''])}>
          + Add a {names.length ? 'team-mate' : 'player'}
        </button>
      {/if}
    </fieldset>
  {/each}
</div>
