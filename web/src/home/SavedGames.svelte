<!-- @component Games to resume, then finished ones. -->
<script lang="ts">
  import SideMark from '../design/SideMark.svelte';
  import { entryOf } from '../games/registry';
  import { gameRoutes } from '../server/routes';
  import type { GameCard, Side, Summary } from '../wire/protocol';
  import { ago } from './ago';
  import Stored from './Stored.svelte';

  let { saved, cards }: { saved: Summary[]; cards: GameCard[] } = $props();

  const shelves = $derived([
    { title: 'Games to resume', games: saved.filter(({ outcome }) => !outcome) },
    { title: 'Finished games', games: saved.filter(({ outcome }) => outcome) },
  ]);

  function who({ seats, teams }: Summary, side: Side): string {
    const seat = seats[side];
    const names = seat.kind === 'computer' ? seat.player : teams?.[side].join(', ');
    return names ? ` (${names})` : '';
  }

  function progress({ outcome, turn, sides }: Summary): string {
    if (!outcome) return turn ? `Turn ${turn}` : 'Setting up';
    return outcome.winner === null ? 'Drawn' : `${sides[outcome.winner]} won`;
  }

  const notes = (game: Summary) => [
    game.campaign && 'Campaign',
    game.mapless ? 'Tracker' : game.own_dice && 'Own dice',
    progress(game),
    ago(game.updated),
  ];
</script>

{#each shelves as { title, games } (title)}
  <Stored
    {title}
    kind="game"
    things={games}
    nameOf={({ name }) => name}
    aside={(game) => cards.find(({ key }) => key === game.game)?.title}
    lossOf={(game) => `(${progress(game)}) and its log will be gone for good.`}
    remove={({ id }) => gameRoutes(id).remove()}
  >
    {#snippet lines(game)}
      <span class={{ 'blue-first': entryOf(game.game)?.blueFirst }}>
        <SideMark side={0} /> <bdi>{game.sides[0]}</bdi>{who(game, 0)}
        <SideMark side={1} /> <bdi>{game.sides[1]}</bdi>{who(game, 1)}
      </span>
      <small class="faint">{notes(game).filter(Boolean).join(' · ')}</small>
    {/snippet}
  </Stored>
{/each}
