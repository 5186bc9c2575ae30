<!-- @component An area marked on the cloth: where a piece can go, what it can hit, a zone to deploy in. -->
<script lang="ts">
  import { useCamera } from './camera.svelte';
  import { closedPath, type Point } from './plane';

  interface Props {
    outline: readonly Point[];
    colour?: string;
    /** How strongly the inside is tinted, from 0 to 1. */
    tint?: number;
    dashed?: boolean;
  }
  let { outline, colour = '#fff8dc', tint = 0.2, dashed = false }: Props = $props();
  const camera = useCamera();
  const pixel = $derived(1 / camera.scale);
  const d = $derived(closedPath(outline));
</script>

<g stroke-linejoin="round" data-mark="reach">
  <path
    {d}
    fill={colour}
    fill-opacity={tint}
    stroke="#21150d"
    stroke-opacity="0.25"
    stroke-width={3.5 * pixel}
  />
  <path
    {d}
    fill="none"
    stroke={colour}
    stroke-width={1.8 * pixel}
    stroke-dasharray={dashed ? `${7 * pixel} ${5 * pixel}` : null}
  />
</g>
