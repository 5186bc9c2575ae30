<!-- @component Terrain of any outline. The edge drawn is the edge that the rules use. -->
<script lang="ts">
  import { useCamera } from '../camera.svelte';
  import { between, bounds, closedPath, distance, edges, openPath, type Point } from '../plane';
  import { scatter } from '../scatter';
  import { TERRAIN_KINDS, type Feature, type TerrainKind } from './feature';
  import Scenery from './Scenery.svelte';

  let { features, scenery = 1 }: { features: readonly Feature[]; scenery?: number } = $props();
  const camera = useCamera();
  const id = $props.id();

  /** `gap` is the inches between pieces of scenery; `verge` softens the edge into the cloth. */
  const LOOKS: Record<TerrainKind, { fill: string; edge: string; verge: string; gap?: number }> = {
    hill: { fill: '#b5a75f', edge: '#6d5a2c', verge: '#4a3a1630', gap: 2.4 },
    marsh: { fill: '#5f7a58', edge: '#3f5238', verge: '#4c452655', gap: 1.3 },
    river: { fill: '#5b9bb5', edge: '#35657c', verge: '#cdbb86', gap: 1.5 },
    lake: { fill: '#4f90ae', edge: '#35657c', verge: '#cdbb86', gap: 1.7 },
    road: { fill: '#c7ab78', edge: '#97794a', verge: '#8a734440', gap: 1.2 },
    ford: { fill: '#a3c4bf', edge: '#7fa6a6', verge: '#0000', gap: 0.7 },
    bridge: { fill: '#a97c48', edge: '#4a2f18', verge: '#0003' },
    town: { fill: '#bba57e', edge: '#6b5a42', verge: '#5c4a2a40', gap: 2 },
    woods: { fill: '#47632f', edge: '#2c421f', verge: '#2c421f45', gap: 1.55 },
    rocks: { fill: '#7d7566', edge: '#453e33', verge: '#453e3345', gap: 1.15 },
  };

  // Each change in the editor brings a fresh copy of the same terrain; comparing it as text spares redrawing it.
  const text = $derived(JSON.stringify(features));
  const laid = $derived(
    (JSON.parse(text) as Feature[])
      .map(({ kind, outline }) => ({ kind: kind === 'swamp' ? 'marsh' : kind, outline }))
      .sort((a, b) => TERRAIN_KINDS.indexOf(a.kind) - TERRAIN_KINDS.indexOf(b.kind))
      .map((feature) => ({ ...feature, ...LOOKS[feature.kind], path: closedPath(feature.outline) })),
  );

  function shrunk(outline: readonly Point[], share: number): string {
    const { middle } = bounds(outline);
    return closedPath(outline.map((point) => between(middle, point, share)));
  }

  /** Planks lie across a bridge's longest side. */
  function planks(outline: readonly Point[]): string {
    const [longest] = edges(outline).sort((a, b) => distance(...b) - distance(...a));
    if (!longest) return '';
    const [from, to] = longest;
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const count = Math.min(Math.ceil(distance(from, to) / 0.4), 100);
    return Array.from({ length: count }, (_, i) => {
      const [x, y] = between(from, to, i / count);
      return openPath([
        [x - dy, y + dx],
        [x + dy, y - dx],
      ]);
    }).join('');
  }
</script>

<g stroke-linejoin="round">
  {#each laid as { kind, outline, path, fill, edge, verge, gap }, i (i)}
    <clipPath id="{id}-{i}"><path d={path} /></clipPath>
    {#if kind === 'hill'}
      <path d={path} transform="translate({0.15 * camera.sign} {-0.35 * camera.sign})" fill="#4a3a1670" />
    {/if}
    <path d={path} fill="none" stroke={verge} stroke-width="0.5" />
    <path d={path} {fill} stroke={edge} stroke-width="0.08" />
    <g clip-path="url(#{id}-{i})">
      {#if kind === 'hill'}
        <path
          d={path}
          fill="none"
          stroke="#6d5a2c"
          stroke-width="0.8"
          stroke-dasharray="0.06 0.26"
          opacity="0.6"
        />
        {#each [0.72, 0.42] as share (share)}
          <path d={shrunk(outline, share)} transform="translate(0 {-0.14 * camera.sign})" fill="#5c481c38" />
          <path
            d={shrunk(outline, share)}
            fill={share > 0.5 ? '#c5b770' : '#d5c885'}
            stroke="#85723a"
            stroke-width="0.05"
          />
        {/each}
      {:else if kind === 'bridge'}
        <path d={planks(outline)} stroke={edge} stroke-width="0.05" />
        <path d={path} fill="none" stroke="#6b4523" stroke-width="0.35" />
      {:else if kind === 'lake' || kind === 'river'}
        <path d={path} fill="none" stroke="#b5dde055" stroke-width="0.7" />
      {/if}
    </g>
    {#if gap}
      {#each camera.farToNear(scatter(outline, gap * scenery), (spot) => spot.at) as { at, whim }, j (j)}
        <g transform={camera.upright(at, (0.85 + whim * 0.35) * scenery)}><Scenery {kind} {whim} /></g>
      {/each}
    {/if}
  {/each}
</g>
