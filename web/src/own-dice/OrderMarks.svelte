<!-- @component On the table: the move that the order in hand asks for. -->
<script lang="ts">
  import { useSession } from '../play/session.svelte';
  import Chalk from '../umpire/Chalk.svelte';
  import { laidOf } from '../umpire/kit';
  import { movedBy } from './moved.svelte';

  const session = useSession();
  const moved = movedBy(session, () => session.realTable?.current);
</script>

{#each moved() as { piece, from } (piece.key)}
  <Chalk laid={laidOf(piece)} from={from && laidOf(from)} name="order" colour="#ffe14d" />
{/each}
