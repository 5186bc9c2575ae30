<script lang="ts">
  import Bench from './Bench.svelte';
  import Calculator from './Calculator.svelte';
</script>

<Bench
  title="Odds"
  heading="What are the odds?"
  blurb="Exact answers, found by trying every face of every die through the same rules that play the game."
>
  {#snippet children(games)}<Calculator games={games.filter(({ questions }) => questions.length)} />{/snippet}
</Bench>
