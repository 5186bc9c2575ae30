<script lang="ts">
  import Bench from './Bench.svelte';
  import Laboratory from './Laboratory.svelte';
</script>

<Bench
  title="Lab"
  heading="A thousand evenings’ play, in seconds."
  blurb="Ask a question about a battle or a house rule. Computer players fight it out, and the lab tells you what happened and how sure it is."
>
  {#snippet children(games)}<Laboratory {games} />{/snippet}
</Bench>
