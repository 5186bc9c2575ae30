<script lang="ts">
  import { IS_SITE } from '../app/edition';
  import Room from '../app/Room.svelte';
  import InBrowser from './InBrowser.svelte';
  import InFolder from './InFolder.svelte';
</script>

<Room title="Keeping your games safe">
  <div class="welcome"><h1>Keeping your games safe</h1></div>
  {#if IS_SITE}<InBrowser />{:else}<InFolder />{/if}
</Room>
