<!-- @component A unit's base, true to size. Its front edge is toothed for the first side and scalloped for the second. -->
<script lang="ts">
  import { INK, LIVERIES } from '../art/paints';
  import type { Side } from '../wire';
  import type { Oblong } from '../../../table/bases';

  let { size, side }: { size: Oblong; side: Side } = $props();

  const { cloth, metal } = $derived(LIVERIES[side]);
  const [x, y] = $derived([size.width / 2, size.depth / 2]);
  const rim = $derived(Math.min(x, y) * 0.15);
  const step = $derived((size.width - rim) / 8);
  const tooth = $derived(
    side
      ? `a${step / 2} ${rim * 2.2} 0 0 0 ${step} 0`
      : `l${step / 2} ${rim * 2.2}l${step / 2} ${-rim * 2.2}`,
  );
</script>

<g stroke-linejoin="round">
  <rect
    x={-x}
    y={-y}
    width={size.width}
    height={size.depth}
    rx={rim}
    fill={cloth}
    stroke={INK}
    stroke-width={rim * 0.5}
  />
  <rect x={rim - x} y={rim - y} width={size.width - 2 * rim} height={size.depth - 4 * rim} fill="#cfc48c" />
  <path d="M{rim / 2 - x} {y - rim * 2.7}{tooth.repeat(8)}z" fill={metal} />
</g>
