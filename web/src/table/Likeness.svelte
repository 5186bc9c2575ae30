<!-- @component A user's picture of a piece, standing upright on its base. -->
<script lang="ts">
  import { figureHeight, isRound, type Laid } from './bases';
  import { useCamera } from './camera.svelte';

  let { piece, picture, opacity }: { piece: Laid & { height?: number }; picture: string; opacity?: number } =
    $props();
  const camera = useCamera();

  const { base } = $derived(piece);
  const height = $derived(piece.height ?? figureHeight(base));
  const width = $derived(isRound(base) ? height * 0.9 : base.width * 0.9);
</script>

<image
  href={picture}
  transform={camera.upright(piece.at)}
  x={-width / 2}
  y={-height * (isRound(base) ? 1 : 0.65)}
  {width}
  {height}
  {opacity}
  preserveAspectRatio="xMidYMax meet"
/>
