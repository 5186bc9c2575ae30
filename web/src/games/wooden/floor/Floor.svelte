<!-- @component The canvas of the floor in three dimensions. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Ball, Layout } from '../layout';
  import type { Markings } from '../marks';
  import type { Eye } from './eye.svelte';
  import type { Stage } from './stage';

  interface Props {
    eye: Eye;
    layout: Layout;
    markings: Markings;
    balls: readonly Ball[];
    /** There is no WebGL, or it has been taken away. */
    onfail: () => void;
  }
  let { eye, layout, markings, balls, onfail }: Props = $props();

  let stage = $state.raw<Stage>();

  function build(canvas: HTMLCanvasElement) {
    let wanted = true;
    const fail = () => wanted && onfail();
    canvas.addEventListener('webglcontextlost', fail);
    import('./stage').then(({ Stage }) => wanted && (stage = new Stage(canvas, layout.scene))).catch(fail);
    return () => {
      wanted = false;
      untrack(() => stage)?.dispose();
    };
  }

  // In steps, so that lines are not rebuilt at every frame of a zoom.
  const pixel = $derived(1.4 ** Math.round(-Math.log(Math.max(eye.scale, 0.1)) / Math.log(1.4)));

  $effect(() => stage?.look(eye));
  $effect(() => stage?.lay(layout));
  $effect(() => stage?.haunt(markings.ghosts, markings.refused));
  $effect(() => stage?.mark(markings.chalk, markings.batons, pixel));
  $effect(() => stage?.bowl(balls));
</script>

<canvas class="layer" {@attach build} aria-hidden="true"></canvas>

<style>
  canvas {
    background: #2a1d14;
  }
</style>
