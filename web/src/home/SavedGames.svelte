<!-- @component Games to resume, then finished ones. -->
<script lang="ts">
  import { entryOf } from '../games/registry';
  import type { GameCard, Summary } from '../wire/protocol';
  import Stored from './Stored.svelte';

  let { saved, cards }: { saved: Summary[]; cards: GameCard[] } = $props();

  function progress({ outcome, turn, sides }: Summary): string {
    if (!outcome) return turn ? `Turn ${turn}` : 'Setting up';
    return outcome.winner === null ? 'Drawn' : `${sides[outcome.winner]} won`;
  }

  const listed = (game: Summary) => ({
    ...game,
    aside: cards.find(({ key }) => key === game.game)?.title,
    players: game.seats.map((seat, side) =>
      seat.kind === 'computer' ? seat.player : game.teams?.[side]?.join(', '),
    ),
    blueFirst: entryOf(game.game).blueFirst,
    notes: [
      game.campaign && 'Campaign',
      game.mapless ? 'Tracker' : game.own_dice && 'Own dice',
      progress(game),
    ],
    loss: `(${progress(game)}) and its log will be gone for good.`,
  });
</script>

<Stored title="Games to resume" kind="game" things={saved.filter(({ outcome }) => !outcome).map(listed)} />
<Stored title="Finished games" kind="game" things={saved.filter(({ outcome }) => outcome).map(listed)} />
