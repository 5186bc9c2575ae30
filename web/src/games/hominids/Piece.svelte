<!-- @component The figure that stands, or lies, on a base. -->
<script lang="ts">
  import { useCamera } from '../../table/camera.svelte';
  import Carcass from './art/Carcass.svelte';
  import Figure from './art/Figure.svelte';
  import type { PoseName } from './art/poses';
  import type { Stance } from './stances';

  interface Props {
    stance: Stance;
    /** The pose to hold when no event directs it. */
    resting?: PoseName;
  }
  let { stance, resting = 'stand' }: Props = $props();
  const camera = useCamera();

  const { height, faces, fall, hop, opacity = 1 } = $derived(stance);
  const fallen = $derived(stance.status === 'fallen');
  const pose = $derived(fallen ? 'fallen' : (stance.pose ?? resting));
</script>

<g transform={camera.upright(stance.feet)} opacity={fallen ? 0.72 : stance.hidden ? 0.6 * opacity : opacity}>
  {#if fallen}<ellipse rx={height * 0.62} ry={height * 0.26} fill="#3d2410" opacity="0.4" />{/if}
  <g transform="translate(0 {0.1 - hop}) scale({(faces * height) / 100} {height / 100})">
    <g transform="translate({fall * 45} {-fall * 8}) scale(1 {1 - fall * 0.1}) rotate({-fall * 88})">
      <Figure {...stance} {pose} rage={fallen ? 0 : stance.rage} />
      {#if stance.carrying}<g transform="translate(14 -34) scale(0.85)"><Carcass /></g>{/if}
    </g>
  </g>
</g>
