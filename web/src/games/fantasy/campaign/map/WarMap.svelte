<!-- @component The campaign map. With `onpick`, each province is a button. -->
<script lang="ts">
  import { closedPath, type Point } from '../../../../table/plane';
  import type { ProvinceScene, WarScene } from '../../../../wire/campaign';
  import { LIVERIES } from '../../art/paints';
  import { count } from '../../../../words/numbers';
  import { chart, road } from './coast';
  import Landmark from './Landmark.svelte';
  import Seat from './Seat.svelte';

  interface Props {
    scene: WarScene;
    picked?: number | null;
    onpick?: (province: number) => void;
  }
  let { scene, picked = null, onpick }: Props = $props();
  const id = $props.id();

  // Each scene brings a fresh copy of the same places; comparing it as text spares redrawing them.
  const places = $derived(JSON.stringify(scene.provinces.map(({ at }) => at)));
  const { seats, lands, box } = $derived(chart(JSON.parse(places) as Point[]));
  const paths = $derived(lands.map(closedPath));
  const seatOf = (province: number): Point => seats[province] ?? [0, 0];
  const roads = $derived(
    scene.provinces.flatMap(({ links }, i) =>
      links.filter((j) => j > i).map((j) => road(seatOf(i), seatOf(j), 30)),
    ),
  );

  const attacker = $derived(scene.stage.type === 'attack' ? scene.stage.side : null);
  /** The attack that is under way, or the one that is being thought about. */
  const thrust = $derived.by(() => {
    const considered =
      attacker !== null && picked !== null && scene.provinces[picked]?.in_reach
        ? { attacker, province: picked }
        : null;
    const front = 'front' in scene.stage ? scene.stage.front : considered;
    const from =
      front &&
      scene.provinces[front.province]?.links.find((j) => scene.provinces[j]?.holder === front.attacker);
    return front && typeof from === 'number'
      ? { ...front, path: road(seatOf(from), seatOf(front.province), 34) }
      : null;
  });

  const SPOTS: Point[] = [
    [-36, -14],
    [38, -10],
    [-20, -36],
    [30, -33],
  ];
  const UNDRAWN = ['road', 'bridge', 'ford'];
  function landmarks({ terrain }: ProvinceScene) {
    const kinds = terrain.map(({ kind }) => kind).filter((kind) => !UNDRAWN.includes(kind));
    return SPOTS.map((at, i) => ({
      at,
      kind: kinds[i] ?? (i < 3 ? kinds[0] : undefined) ?? ('grass' as const),
    }));
  }

  function describe({ name, holder, capital_of, income, in_reach }: ProvinceScene): string {
    const whose =
      holder === null
        ? 'free'
        : `${capital_of === holder ? 'capital of' : 'held by'} ${scene.realms[holder].name}`;
    return `${name}, ${whose}, pays ${count(income, 'point')}${in_reach ? ', open to attack' : ''}`;
  }

  function onkeydown(event: KeyboardEvent, province: number) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onpick?.(province);
  }
</script>

<svg
  viewBox="{box.x} {box.y} {box.width} {box.height}"
  style:aspect-ratio="{box.width} / {box.height}"
  role={onpick ? 'group' : 'img'}
  aria-label="Map of {scene.name || 'the campaign'}"
>
  <defs>
    <pattern id="{id}-sea" width="58" height="40" patternUnits="userSpaceOnUse">
      <path d="M4 10q3-4 6 0t6 0M33 30q3-4 6 0t6 0" fill="none" stroke="#5f8f96" stroke-width="0.8" />
    </pattern>
    <pattern id="{id}-0" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <rect width="7" height="7" fill="#ecc6a2" /><path d="M3 0v7" stroke="#c8442a38" stroke-width="1.2" />
    </pattern>
    <pattern id="{id}-1" width="8" height="8" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <rect width="8" height="8" fill="#cdd6cf" /><circle cx="4" cy="4" r="1.1" fill="#2f72b850" />
    </pattern>
    <marker id="{id}-head" viewBox="-2 -5 10 10" markerWidth="3.4" markerHeight="3.4" orient="auto">
      <path d="M-2-5l9 5-9 5z" fill={LIVERIES[thrust?.attacker ?? 0].shade} />
    </marker>
  </defs>
  <rect
    x={box.x - 2000}
    y={box.y - 2000}
    width={box.width + 4000}
    height={box.height + 4000}
    fill="url(#{id}-sea)"
  />
  <g stroke-linejoin="round" fill="none">
    <path d={paths.join('')} stroke="#9fc2bd" stroke-width="30" />
    <path d={paths.join('')} stroke="#b9d3c6" stroke-width="14" />
    <path d={paths.join('')} stroke="#33230f" stroke-width="3.6" />
    {#each scene.provinces as { holder }, i (i)}
      <clipPath id="{id}-land-{i}"><path d={paths[i]} /></clipPath>
      <path
        d={paths[i]}
        fill={holder === null ? '#eee0b6' : `url(#${id}-${holder})`}
        stroke="#6b5433"
        stroke-width="0.8"
      />
      {#if holder !== null}
        <path
          d={paths[i]}
          stroke={LIVERIES[holder].cloth}
          stroke-width="7"
          opacity="0.4"
          clip-path="url(#{id}-land-{i})"
        />
      {/if}
    {/each}
    <path
      d={roads.join('')}
      stroke="#5b4223"
      stroke-width="1.7"
      stroke-dasharray="0.1 4.2"
      stroke-linecap="round"
    />
  </g>

  <g class="rose" transform="translate({box.x + 30} {box.y + 44})">
    <path d="M0-20L4-4l14 4-14 4-4 16-4-16-14-4 14-4z" fill="#f3e7c9" stroke="#33230f" />
    <path d="M0-20L4-4 0 0zM18 0L4 4 0 0zM0 20L-4 4 0 0zM-18 0l14-4 4 4z" fill="#33230f" />
    <text y="-24" aria-hidden="true">N</text>
  </g>

  {#each scene.provinces as province, i (i)}
    {const [x, y] = $derived(seatOf(i))}
    <g transform="translate({x} {y})" aria-hidden="true">
      {#each landmarks(province) as { at, kind }, j (j)}
        <g transform="translate({at})"><Landmark {kind} /></g>
      {/each}
      <Seat holder={province.holder} capital={province.capital_of !== null} />
      <text y="24">{province.name}</text>
      {#if province.income}
        <circle cy="38" r="7.5" fill="#f2c14e" stroke="#6b4c10" />
        <text y="42" class="coin">{province.income}</text>
      {/if}
    </g>
  {/each}
  {#if thrust}
    <g fill="none" stroke-linecap="round">
      <path d={thrust.path} stroke="#fff6dc" stroke-width="9" />
      <path
        d={thrust.path}
        stroke={LIVERIES[thrust.attacker].shade}
        stroke-width="5.5"
        marker-end="url(#{id}-head)"
      />
    </g>
  {/if}
  {#if onpick}
    {#each scene.provinces as province, i (i)}
      <path
        d={paths[i]}
        class={['province', { open: province.in_reach, fought: thrust?.province === i }]}
        role="button"
        tabindex="0"
        aria-label={describe(province)}
        aria-pressed={picked === i}
        onclick={() => onpick(i)}
        onkeydown={(event) => onkeydown(event, i)}
      />
    {/each}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: var(--map-height, calc(100dvh - 1.5rem));
    border: 3px double #33230f;
    border-radius: var(--radius);
    background: #86b0b2;
    box-shadow: var(--lift);
  }
  text {
    font: 800 15px var(--serif);
    text-anchor: middle;
    fill: #2b1c0c;
    stroke: #f8efd8;
    stroke-width: 3.2;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .coin,
  .rose text {
    font: 700 12px var(--sans);
    font-variant-numeric: lining-nums;
    stroke: none;
  }
  .province {
    fill: #fff0;
    stroke-linejoin: round;
    outline: none;
    cursor: pointer;
  }
  .province:hover {
    fill: #fff3;
  }
  .open {
    stroke: #ffd23e;
    stroke-width: 3.5;
    stroke-dasharray: 8 5;
  }
  .fought,
  .province[aria-pressed='true'] {
    stroke: #fffdf3;
    stroke-width: 4;
    stroke-dasharray: none;
  }
  .province:focus-visible {
    fill: #fff4;
    stroke: #14345c;
    stroke-width: 4;
  }
</style>
