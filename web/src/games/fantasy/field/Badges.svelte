<!-- @component What a unit carries, at the back of its base: hits, command points, scrolls and spells. -->
<script lang="ts">
  import { useCamera } from '../../../table/camera.svelte';
  import { clamp, radians, type Point } from '../../../table/plane';
  import { INK, LIVERIES } from '../art/paints';
  import Sigil from '../art/Sigil.svelte';
  import { TOKENS } from '../art/Token.svelte';
  import { spellsOn } from '../lookup';
  import { beside, halfHeight } from '../../../table/bases';
  import Label from '../../../table/Label.svelte';
  import type { Standing } from './standing';

  let { unit, named }: { unit: Standing; named: boolean } = $props();
  const camera = useCamera();

  const { base: size, hits, hold, commander } = $derived(unit);
  const chips = $derived(
    [
      ...(hits ? [{ kind: 'hit' as const, number: hits }] : []),
      ...(commander ? [{ kind: 'point' as const, number: commander.points }] : []),
      ...(commander?.scrolls.length ? [{ kind: 'scroll' as const, number: commander.scrolls.length }] : []),
    ].map((chip) => ({ ...chip, width: 19 + 7 * String(chip.number).length })),
  );
  const total = $derived(chips.reduce((sum, { width }) => sum + width, 0));
  const pixel = $derived(clamp((size.width * camera.scale) / 72, 0.8, 1.5) / camera.scale);

  /** On the rear edge, which is never the one that it fights by, so that it is clear whose they are. */
  const at = $derived.by(() => {
    const upward = -Math.cos(radians(unit.facing)) * camera.sign;
    return beside(
      unit,
      0,
      -size.depth * (0.5 + (unit.in_melee ? 0.05 : 0.25) * Math.max(upward, 0)) - 4 * pixel,
    );
  });
  const under = $derived<Point>([unit.at[0], unit.at[1] - halfHeight(unit) * camera.sign]);
  const chipsUnder = $derived(chips.length > 0 && (at[1] - under[1]) * camera.sign < 6 * pixel);
  const shaky = $derived(hold < 0.5);
</script>

<g opacity={unit.opacity} stroke={INK} stroke-linejoin="round">
  {#if chips.length}
    <g transform="{camera.upright(at, pixel)} translate({-total / 2} 0)">
      <rect
        x="-2"
        y="-8"
        width={total + 4}
        height="16"
        rx="8"
        fill={LIVERIES[unit.side].shade}
        stroke={shaky ? '#ffdf4a' : INK}
        stroke-width={shaky ? 2 : 1}
      />
      {#each chips as { kind, number, width }, i (kind)}
        {const x = $derived(chips.slice(0, i).reduce((sum, chip) => sum + chip.width, 0))}
        <path
          {...TOKENS[kind]}
          transform="translate({x + 8} 0) scale(0.68)"
          stroke={kind === 'hit' ? '#ffd9c9' : INK}
          stroke-width="1.3"
        />
        <text x={x + width - 4} y="4.6">{number}</text>
      {/each}
    </g>
  {/if}
  {#each spellsOn(unit) as drawing, i (drawing)}
    <g transform={camera.upright(beside(unit, size.width * (0.46 - i * 0.24), 0), pixel / 2)}>
      <Sigil {drawing} />
    </g>
  {/each}
  {#if named}
    <Label at={under} down={chipsUnder ? 24 : 14} size={11.5}>
      {unit.name.length > 16 ? `${unit.name.slice(0, 15)}…` : unit.name}
    </Label>
  {/if}
</g>

<style>
  text {
    fill: #fff8dc;
    font-size: 14px;
    font-weight: 700;
    text-anchor: end;
    stroke: none;
  }
</style>
