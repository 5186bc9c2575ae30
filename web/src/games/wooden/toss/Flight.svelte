<!-- @component A ball's path through the air: where it would go, and where it has just been. -->
<script lang="ts">
  import { circle, closedPath, openPath } from '../../../table/plane';
  import type { Ball, Projection } from '../layout';
  import { under, type Place } from '../space';
  import type { Shot } from '../wire';

  let {
    shot,
    refused,
    balls,
    project,
  }: { shot: Shot | null; refused: boolean; balls: readonly Ball[]; project: Projection } = $props();

  const seen = (places: readonly Place[]) => places.map(project).filter(([, , scale]) => scale > 0);
  const colour = $derived(refused ? '#ff7a5c' : '#fffbe8');
</script>

<svg class="layer" aria-hidden="true" fill="none" stroke-linecap="round" stroke-linejoin="round">
  {#each shot?.paths ?? [] as path, ball (ball)}
    <g data-mark="flight">
      <path
        d={openPath(seen(path.map(([x, y]) => [x, y, 0])).map(under))}
        stroke="#2a1608"
        stroke-width="3"
        opacity="0.25"
      />
      {#each seen(path.slice(1)) as [cx, cy, scale], i (i)}
        <circle
          {cx}
          {cy}
          r={Math.min(1.4 + scale * 0.07, 4.5)}
          fill={colour}
          stroke="#21150d"
          stroke-width="0.8"
        />
      {/each}
    </g>
  {/each}
  {#each shot?.bounces ?? [] as at, ball (ball)}
    {const d = $derived(closedPath(seen(circle(at, 1.1, 24).map((point) => [...point, 0])).map(under)))}
    <path {d} stroke="#21150d" stroke-width="5" opacity="0.5" />
    <path {d} stroke={colour} stroke-width="2.5" data-mark="bounce" />
  {/each}
  {#each balls as { wake = [], dead }, ball (ball)}
    <g stroke-dasharray="0.1 8">
      {const d = $derived(openPath(seen(wake).map(under)))}
      <path {d} stroke="#21150d" stroke-width="5.5" opacity="0.6" />
      <path {d} stroke={dead ? '#ff7a5c' : '#fffbe8'} stroke-width="3.5" />
    </g>
  {/each}
</svg>
