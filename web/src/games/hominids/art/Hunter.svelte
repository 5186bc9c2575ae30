<!-- @component A man with a gun, about 100 units tall, standing at the origin and facing right. -->
<script lang="ts">
  import { POSES, type Pose, type PoseName } from './poses';

  let { pose: name, wounds }: { pose: PoseName; wounds: number } = $props();
  const pose: Pose = $derived(POSES[name]);
  const aiming = $derived(name === 'windUp' || name === 'hurl');
</script>

<g stroke="#21150d" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round">
  {#each [1, -1] as side (side)}
    <g transform="translate({side * 6} -36) skewX({side * (pose.stride - 6)})">
      <path d="M-6 0H6L5 22H-5z" fill="#55613c" />
      <path d="M-6 22H6v8q8 1 8 6H-6z" fill="#4a2f1b" />
    </g>
  {/each}
  <g transform="rotate({pose.lean / 2} 0 -36)">
    <path d="M-14-70q14-8 28 0 6 20 2 38h-32q-4-18 2-38z" fill="#e8b021" />
    <path d="M-6-72v39M6-72v39M-15-60h30M-16-46h32" stroke="#5a3413" stroke-width="3.4" opacity="0.6" />
    {#if wounds}<path d="M-6-48l-4 10M0-48l-4 11" stroke="#c41f12" stroke-width="2.8" />{/if}
    <circle cx="2" cy="-83" r="14" fill="#f2c4a0" />
    <path d="M-4-76q5-6 11-2 6-4 11 2-6 4-11 1-5 3-11-1z" fill="#7a4a22" stroke-width="1.2" />
    <path
      d={pose.mood === 'dead' ? 'M-1-87l5 5m0-5l-5 5M8-87l5 5m0-5l-5 5' : 'M2-85v2M11-85v2'}
      stroke-width="2.4"
    />
    <path d="M-13-90q0-17 15-17t15 15l10 3h-33v12q-8 2-8-4z" fill="#f0641e" />
    <g transform="rotate({aiming ? -6 : -32} 0 -58)">
      <path d="M10-64h46v5H10z" fill="#777f86" stroke-width="1.8" />
      <path d="M-16-62l14-2h28v7H0l-15 6z" fill="#7a4a22" stroke-width="1.8" />
      <circle cx="0" cy="-55" r="4.5" fill="#f2c4a0" stroke-width="1.8" />
      <circle cx="21" cy="-56" r="4.5" fill="#f2c4a0" stroke-width="1.8" />
      {#if name === 'hurl'}<path d="M58-62l10-9-1 7 13 2-13 3 1 7z" fill="#ffdf4a" stroke="#e8431a" />{/if}
    </g>
  </g>
</g>
