<!-- @component The figures of one unit, standing upright on its base whichever way it faces. -->
<script lang="ts">
  import { useCamera } from '../../../table/camera.svelte';
  import { radians, type Point } from '../../../table/plane';
  import Figure from '../art/Figure.svelte';
  import { beside } from '../../../table/bases';
  import { ranksOf } from './ranks';
  import type { Standing } from './standing';

  let { unit }: { unit: Standing } = $props();
  const size = $derived(unit.base);
  const camera = useCamera();

  /** A base narrower than this many pixels is too small for two ranks. */
  const SMALL = 58;
  const small = $derived(size.width * camera.scale < SMALL);
  const { drawing, hits, side, stride = 0, scatter = 0 } = $derived(unit);
  const ranks = $derived(ranksOf(drawing, hits, small));
  /** A man's height in inches. In melee he keeps to his own base, so that the units can be told apart. */
  const tall = $derived(
    Math.min(size.width * 0.36, size.depth * 0.8) * ranks.size * (unit.in_melee ? 0.72 : 1),
  );
  const rightward = $derived(Math.sin(radians(unit.facing)) * camera.sign);
  const mirror = $derived(Math.abs(rightward) > 0.2 ? Math.sign(rightward) : side ? -1 : 1);

  const figures = $derived.by(() => {
    const all = ranks.places.map((place) => ({ ...place, drawing: drawing as typeof drawing | 'lord' }));
    const lord = { right: all.length === 1 ? -0.62 : 0, ahead: -0.62, variant: 12, drawing: 'lord' as const };
    const room = all.filter(({ right, ahead }) => ahead >= 0 || Math.abs(right) > 0.1);
    const placed = (unit.commander ? [...room, lord] : all).map((figure) => {
      const spread = 1 + scatter * (0.6 + (figure.variant % 3) * 0.3);
      const [x, y] = beside(
        unit,
        ((figure.right * size.width) / 2) * spread,
        (figure.ahead * size.depth) / 2,
      );
      const hop = stride ? Math.abs(Math.sin(stride + figure.variant * 1.3)) * 0.14 : 0;
      // Feet go a little toward the viewer, so that the figure as a whole is over its base.
      return {
        ...figure,
        row: y,
        at: [x, y + (hop - (unit.in_melee ? 0.45 : 0.3)) * tall * camera.sign] as Point,
      };
    });
    return camera.farToNear(placed, ({ row }) => [0, Math.round(row * 100)]);
  });
</script>

<g opacity={unit.opacity}>
  {#each figures as { drawing, variant, at } (variant)}
    {const scale = $derived((tall / 100) * (drawing !== 'lord' ? 1 : small ? 0.9 : 1.15))}
    <g transform="{camera.upright(at, scale)} scale({mirror} 1) rotate({variant % 2 ? -85 * scatter : 0})">
      <Figure {drawing} {side} variant={variant + unit.id} />
    </g>
  {/each}
</g>
