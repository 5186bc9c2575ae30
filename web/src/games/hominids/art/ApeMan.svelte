<!-- @component
An ape-man about 100 units tall, standing at the origin and facing right, put together from a breed's
body, a pose, and the marks of what it has been through.
-->
<script lang="ts">
  import { xy, type Point } from '../../../table/plane';
  import type { Looks } from './breeds';
  import Flames from './Flames.svelte';
  import { fur, limbOutline, type Limb } from './fur';
  import Head from './Head.svelte';
  import { POSES, type Pose, type PoseName } from './poses';
  import Rock from './Rock.svelte';
  import Totem from './Totem.svelte';

  interface Props {
    looks: Looks;
    pose?: PoseName;
    rage?: number;
    wounds?: number;
    crippled?: boolean;
  }
  let { looks, pose: poseName = 'stand', rage = 0, wounds = 0, crippled = false }: Props = $props();

  const { breed, coat, shade, seed } = $derived(looks);
  const pose: Pose = $derived(POSES[poseName]);
  const mood = $derived(pose.mood ?? (rage >= 3 ? 'roaring' : rage > 0 ? 'cross' : 'calm'));

  function arm([x, y]: Point, [elbow, hand]: Pose['near']): Limb {
    return [
      [x, y],
      [x + elbow[0], y + elbow[1]],
      [x + hand[0], y + hand[1]],
    ];
  }

  function leg(side: 1 | -1, lift = 0): Limb {
    const foot = side * pose.stride;
    return [
      [side * 7, breed.hip],
      [(side * 7 + foot) / 2 + 5, breed.hip / 2 - lift / 2],
      [foot - lift / 2, -5 - lift],
    ];
  }

  const nearArm = $derived(arm(breed.shoulders[0], pose.near));
  const farArm = $derived(arm(breed.shoulders[1], pose.far));
  const nearLeg = $derived(leg(-1, crippled ? 6 : 0));
</script>

{#snippet drawnLeg(limb: Limb, fill: string, skin: string)}
  <path d={fur(limbOutline(limb, breed.leg), breed.shag * 0.7, seed)} {fill} />
  <path
    transform="translate({xy(limb[2])}) scale({breed.feet ?? 1} 1)"
    d="M-7 5q-2-8 6-8 7 0 13 3 4 5-1 5zM7 2v3M3 2v3"
    fill={skin}
    stroke-width="1.8"
  />
{/snippet}

{#snippet drawnArm(limb: Limb, fill: string, skin: string, holds?: Pose['holds'])}
  <path d={fur(limbOutline(limb, breed.arm), breed.shag, seed)} {fill} />
  <g transform="translate({xy(limb[2])})">
    {#if holds === 'rock'}
      <g transform="translate(0 -10) scale(1.15)"><Rock /></g>
    {:else if holds === 'club'}
      <g transform="rotate({pose.lean > 5 ? 55 : -8})">
        <path d="M-3 10l-1-24q-7-14-3-22 7-7 14 0 4 8-3 22L3 10z" fill="#9a6a38" />
        <path d="M-2-30v6M3-23v5" stroke-width="1.4" />
      </g>
    {/if}
    <path
      transform="scale({0.55 + breed.arm[2] / 30})"
      d="M-7-3q7-5 14 0 2 9-3 10h-8q-5-1-3-10zM-2 3v4M2 3v4"
      fill={skin}
      stroke-width="1.9"
    />
  </g>
{/snippet}

<g transform="scale({looks.girth} {looks.height})">
  {#if rage > 0}<Flames {rage} />{/if}
  <g stroke="#21150d" stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round">
    {#if looks.regalia === 'totem'}<g transform="translate(-30 0)"><Totem paint={breed.paint} /></g>{/if}
    {@render drawnLeg(leg(1), shade, breed.shadedSkin)}
    {@render drawnLeg(nearLeg, coat, breed.skin)}
    {#if crippled}
      <path
        transform="translate({xy(nearLeg[2])})"
        d="M-8-11l17 2-1 9 5 1q3 5-2 5H-8zM-8-6L8-4M-8-1L8 0"
        fill="#f7f1e1"
        stroke-width="1.6"
      />
    {/if}
    <g transform="rotate({pose.lean + (crippled ? 6 : 0)} 0 {breed.hip})">
      {@render drawnArm(farArm, shade, breed.shadedSkin)}
      <path d={fur(breed.torso, breed.shag, seed)} fill={coat} />
      <g transform="translate({xy(breed.chest)}) scale({breed.dress === 'pelt' ? 1 : 0.72} 1)">
        <path d="M-14-12q14-7 28 0 3 14-4 28h-20q-7-14-4-28" fill={breed.shadedSkin} stroke="none" />
        <path d="M-11 0q6 4 11-1 5 5 11 1M0 10v1" fill="none" stroke-width="1.4" opacity="0.6" />
        {#if wounds >= 1}
          <path d="M-7-3l-5 13M1-3l-6 16M9-2L3 13" stroke="#c41f12" stroke-width="2.8" />
        {/if}
      </g>
      <g transform="translate(0 {breed.hip})" stroke-width="1.9">
        {#if breed.dress === 'pelt'}
          <path d="M-20-7q20 5 40 0l1 11-7-2-4 10-7-6-6 8-5-9-8 4z" fill="#e9b949" />
          <path d="M-13-1h1M-4 4h1M4-1h1M10 4h.5M15-2h.5" stroke="#5a3413" stroke-width="3.4" />
        {:else if breed.dress === 'rags'}
          <path d="M-20-7q20 5 40 0l2 15-6-3-4 5-5-4-7-4-6 8-5-4-9 3z" fill="#6c7378" />
        {:else}
          <path d="M-15-5q15 4 30 0l5 18-7-5-1 9-6-8-4 10-4-10-6 8-1-9-9 5z" fill="#8fb552" />
          <path d="M-8 0l-1 7M0 1v7M8 0l1 7" stroke="#3f6323" stroke-width="1.4" />
        {/if}
      </g>
      {#if looks.trinket === 'fangs'}
        <path
          transform="translate({xy(breed.neck)})"
          d="M-19 16l1 11 6-7 3 12 5-9 4 12 4-12 5 8 2-11 6 5v-11z"
          fill="#fffaea"
          stroke-width="1.4"
        />
      {/if}
      {#if pose.lean <= 10}{@render drawnArm(nearArm, coat, breed.skin, pose.holds)}{/if}
      <g transform="translate({xy(breed.neck)}) rotate({-pose.lean / 2})">
        <Head {looks} {mood} raging={rage > 0} {wounds} />
      </g>
      {#if pose.lean > 10}{@render drawnArm(nearArm, coat, breed.skin, pose.holds)}{/if}
    </g>
    {#if crippled && poseName !== 'fallen'}
      {#each [['#21150d', 7.5], ['#c79a5c', 3.8]] as const as [stroke, width] (stroke)}
        <path d="M40 0l-4-44-7-10m7 10l8-11" fill="none" {stroke} stroke-width={width} />
      {/each}
    {/if}
  </g>
</g>
