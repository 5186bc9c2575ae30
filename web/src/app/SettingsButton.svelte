<script lang="ts">
  import IconButton from '../design/IconButton.svelte';
  import SettingsDialog from './SettingsDialog.svelte';

  let open = $state(false);
</script>

<IconButton icon="settings" label="Settings" quiet onclick={() => (open = true)} />
{#if open}<SettingsDialog onclose={() => (open = false)} />{/if}
