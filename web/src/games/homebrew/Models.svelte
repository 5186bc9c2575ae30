<!-- @component One figure on a round base, or a rank of them on an oblong one. They stand upright whichever way it faces. -->
<script lang="ts">
  import { beside, figureHeight, isRound, type Laid } from '../../table/bases';
  import { useCamera } from '../../table/camera.svelte';
  import { clamp, radians } from '../../table/plane';
  import Figure from './Figure.svelte';
  import type { Drawing } from './wire';

  interface Props {
    piece: Laid & { id: number; side: number | null; drawing: Drawing; opacity?: number };
    isFallen?: boolean;
  }
  let { piece, isFallen = false }: Props = $props();
  const camera = useCamera();

  const LONERS: Drawing[] = [
    'giant',
    'dragon',
    'wizard',
    'lord',
    'general',
    'cannon',
    'dinosaur',
    'ship',
    'tank',
    'aeroplane',
  ];
  const { base, side, drawing, facing } = $derived(piece);
  const height = $derived(figureHeight(base));
  const places = $derived.by(() => {
    if (isRound(base)) return [piece.at];
    const count = LONERS.includes(drawing) ? 1 : clamp(Math.round(base.width / height / 0.62), 1, 6);
    return Array.from({ length: count }, (_, i) => {
      const [x, y] = beside(piece, base.width * ((i + 0.5) / count - 0.5) * 0.9, 0);
      return [x, y - height * 0.3 * camera.sign] as typeof piece.at;
    });
  });
  const rightward = $derived(isRound(base) ? 0 : Math.sin(radians(facing)) * camera.sign);
  const mirror = $derived(Math.abs(rightward) > 0.2 ? Math.sign(rightward) : side ? -1 : 1);
</script>

<g opacity={isFallen ? 0.4 : piece.opacity}>
  {#each camera.farToNear(places, (at) => at) as at, i (i)}
    <g
      transform="{camera.upright(
        at,
        (isFallen ? 0.7 : 1) * (height / 100),
      )} scale({mirror} 1) rotate({isFallen ? -85 : 0})"
    >
      <Figure {drawing} {side} variant={(piece.id % 100) + i} />
    </g>
  {/each}
</g>
