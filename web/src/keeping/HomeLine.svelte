<!-- @component At the foot of the home page's lists: how safe they are, and whether all this works offline. -->
<script lang="ts">
  import { IS_SITE } from '../app/edition';
  import { to } from '../app/router.svelte';
  import { offline } from './offline.svelte';
  import { safety } from './safety.svelte';

  if (IS_SITE) void safety.refresh();
</script>

<p class="faint">
  {#if IS_SITE}
    {#if safety.value?.isAtRisk}This browser has not promised to keep your games.{/if}
  {/if}
  <a href={to('/storage')}>Keeping your games safe</a>
  {#if IS_SITE}
    <span aria-live="polite">
      {#if offline.isUpdateWaiting}
        · A new version will take over between games.
      {:else if offline.copy === 'ready'}
        · Ready for use offline.
      {/if}
    </span>
  {/if}
</p>
