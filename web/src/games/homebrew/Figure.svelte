<!-- @component Any drawing of the built-in games, or a user's picture, about 100 tall with its feet at the origin. -->
<script lang="ts">
  import Fantastic from '../fantasy/art/Figure.svelte';
  import type { Drawing as Troop } from '../fantasy/wire';
  import Ape from '../hominids/art/Figure.svelte';
  import { paintingOf, type Casting } from '../wooden/art/castings';
  import Painted from '../wooden/art/Painted.svelte';
  import Machine from './Machine.svelte';
  import type { Drawing } from './wire';

  interface Props {
    drawing: Drawing;
    side: number | null;
    variant?: number;
    picture?: string;
  }
  let { drawing, side, variant = 0, picture }: Props = $props();

  const TOYS: Partial<Record<Drawing, Pick<Casting, 'cutout' | 'rank'>>> = {
    soldier: { cutout: 'foot', rank: 'private' },
    veteran: { cutout: 'foot', rank: 'veteran' },
    officer: { cutout: 'foot', rank: 'officer' },
    trooper: { cutout: 'horse', rank: 'trooper' },
    general: { cutout: 'horse', rank: 'general' },
    cannon: { cutout: 'gun', rank: 'gunner' },
  };
  const APES = ['hominid', 'yeti', 'sasquatch', 'skunk_ape', 'mutant', 'hunter', 'dinosaur'];
  const SCALES: Partial<Record<Drawing, number>> = {
    cavalry: 0.8,
    knights: 0.8,
    ogres: 0.75,
    giant: 0.45,
    dragon: 0.42,
    wizard: 0.68,
    lord: 0.7,
    dinosaur: 0.8,
  };
  const toy = $derived(TOYS[drawing]);
</script>

{#if picture}
  <image href={picture} x="-55" y="-110" width="110" height="110" preserveAspectRatio="xMidYMax meet" />
{:else if drawing === 'ship' || drawing === 'tank' || drawing === 'aeroplane'}
  <Machine {drawing} {side} />
{:else if toy}
  <!-- Among the toys the first side is the blue one. -->
  <g transform="scale(1.15)"><Painted painting={paintingOf({ key: '', side: side ? 0 : 1, ...toy })} /></g>
{:else if drawing === 'chieftain' || drawing === 'shaman'}
  <Ape {side} drawing="hominid" regalia={drawing} index={variant} />
{:else}
  <g transform="scale({SCALES[drawing] ?? (APES.includes(drawing) ? 1 : 0.9)})">
    {#if APES.includes(drawing)}
      <Ape {side} {drawing} index={variant} />
    {:else}
      <Fantastic drawing={drawing as Troop} side={side ? 1 : 0} {variant} />
    {/if}
  </g>
{/if}
