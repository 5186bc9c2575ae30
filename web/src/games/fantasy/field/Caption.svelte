<!-- @component Dice and a few words over a unit. The log says the same, so a screen reader skips it. -->
<script lang="ts">
  import Die from '../../../design/Die.svelte';
  import Callout from '../../../table/Callout.svelte';
  import { useCamera } from '../../../table/camera.svelte';
  import Sigil from '../art/Sigil.svelte';
  import type { Caption } from '../show.svelte';

  let { caption, above }: { caption: Caption; above: number } = $props();
  const { at, against, side, dice = [], faces, sigil, words, loud } = $derived(caption);
  const camera = useCamera();
  const prefer = $derived(against && (against[1] - at[1]) * camera.sign > 0 ? 'below' : 'above');
</script>

<div aria-hidden="true">
  <Callout {at} {prefer} {above} below={above}>
    <p class={{ loud }}>
      {#if sigil}<svg viewBox="-21 -21 42 42"><Sigil drawing={sigil} /></svg>{/if}
      {#each dice as value, i (i)}
        {#key value}{#if value}<Die {value} {faces} {side} rolled />{:else}<i></i>{/if}{/key}
      {/each}
      {#if words}<bdi>{words}</bdi>{/if}
    </p>
  </Callout>
</div>

<style>
  p {
    --die: 1.7rem;
    display: flex;
    align-items: center;
    gap: 0.25rem;
    font: 700 1rem var(--serif);
    font-variant-numeric: lining-nums;
  }
  .loud {
    color: var(--bad);
    font-weight: 900;
  }
  svg,
  i {
    flex: none;
    width: var(--die);
    height: var(--die);
  }
  i {
    border: 1.5px dashed var(--line);
    border-radius: 6px;
  }
</style>
