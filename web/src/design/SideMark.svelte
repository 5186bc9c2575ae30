<!-- @component A side's emblem: a red peak or a blue disc, so that colour is never the only sign. -->
<script lang="ts">
  let { side }: { side: number } = $props();
</script>

<svg viewBox="-10 -10 20 20" aria-hidden="true" fill="var(--side-{side})">
  {#if side === 0}<path d="M0-8.5L9 7.5H-9z" />{:else}<circle r="8" />{/if}
</svg>

<style>
  svg {
    flex: none;
    width: 0.8em;
    height: 0.8em;
    stroke: var(--cream);
    stroke-width: 1.6;
    stroke-linejoin: round;
  }
</style>
