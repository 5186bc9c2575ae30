<script lang="ts" module>
  export type KeyHelp = readonly [keys: readonly string[], does: string];
</script>

<script lang="ts">
  import Dialog from '../design/Dialog.svelte';

  let { extra, onclose }: { extra: readonly KeyHelp[]; onclose: () => void } = $props();

  const keys: KeyHelp[] = $derived([
    [['N', 'P'], 'Next or previous piece or target'],
    [['←', '↑', '↓', '→'], 'Move the cursor; with Shift, finely'],
    [['Enter'], 'Choose what is under the cursor'],
    [['Esc'], 'Let go'],
    ...extra,
    [['U'], 'Undo'],
    [['I'], 'Ask for a hint'],
    [['H'], 'Hurry the animation'],
    [['M'], 'Measure: Enter marks each end'],
    [['+', '−', '0'], 'Zoom in, zoom out, whole table'],
  ]);
</script>

<Dialog title="Keys" {onclose}>
  <p class="faint">These work while the table has the focus: Tab to it, or click it.</p>
  <dl>
    {#each keys as [names, does] (does)}
      <dt>
        {#each names as name (name)}<kbd>{name}</kbd>{/each}
      </dt>
      <dd>{does}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.45rem 1rem;
    margin: 0;
  }
  dt {
    display: flex;
    gap: 0.2rem;
  }
  dd {
    margin: 0;
  }
</style>
