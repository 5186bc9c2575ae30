<!-- @component All that the desk chalks over a game's table. -->
<script lang="ts">
  import OrderMarks from '../own-dice/OrderMarks.svelte';
  import UmpireMarks from '../umpire/UmpireMarks.svelte';
</script>

<OrderMarks />
<UmpireMarks />
