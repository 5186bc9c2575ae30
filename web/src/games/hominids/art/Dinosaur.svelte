<!-- @component A tyrant lizard about 110 units tall, standing at the origin and facing right. -->
<script lang="ts">
  import { POSES, type Pose, type PoseName } from './poses';

  let { pose: name, wounds }: { pose: PoseName; wounds: number } = $props();
  const pose: Pose = $derived(POSES[name]);
  const step = $derived(pose.stride - 12);
</script>

<g stroke="#21150d" stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
  <path transform="translate({10 + step} 0)" d="M-8-44q20 0 16 22L3-7l15 2 3 5H-8l2-20z" fill="#3f6f45" />
  <g transform="rotate({pose.lean * 0.7} 0 -36)">
    <path d="M-58-42l1-11 8 7 3-13 8 8 4-15 8 7 5-15 7 7 4-16 8 5 2-15 10 6v30z" fill="#e58a2c" />
    <path d="M-78-54q26 20 52-4Q-8-70 4-92l28 10q-4 14-2 26Q28-24-4-24q-52 4-74-30z" fill="#5c9654" />
    <path d="M29-74q-3 10 0 20Q26-26-2-26q18-12 18-44z" fill="#dfe0a0" stroke="none" />
    <path d="M-40-48l4 9M-28-56l5 11M-16-65l6 10" stroke="#3f6f45" stroke-width="4" />
    <path d="M18-58l14 5 6-3m-6 3l4 5" fill="none" stroke-width="6.5" />
    <path d="M18-58l14 5 6-3m-6 3l4 5" fill="none" stroke="#5c9654" stroke-width="3.2" />
    {#each { length: Math.min(wounds, 3) }, i (i)}
      <path d="M{i * 6 - 2}-66l-4 13" stroke="#c41f12" stroke-width="2.4" />
    {/each}
    <path d="M16-88h34L40-72z" fill="#5c120e" stroke="none" />
    <g transform="rotate({pose.mood === 'roaring' ? 28 : 9} 14 -84)">
      <path d="M28-84l3-6 3 6 3-6 3 6 3-6 3 6 3-6 3 6" fill="#fffaea" stroke-width="1" />
      <path d="M10-86l44 2q2 9-8 10-30 2-36-12z" fill="#5c9654" />
    </g>
    <path d="M26-87l3 7 3-7 3 7 3-7 3 7 3-7 3 7 3-7 3 7 3-7" fill="#fffaea" stroke-width="1" />
    <path d="M6-84q-8-26 16-28 10-1 15 6 26-2 22 19H20" fill="#5c9654" />
    {#if pose.mood === 'dead'}
      <path d="M21-103l7 7m0-7l-7 7" />
    {:else}
      <circle cx="25" cy="-99" r="4" fill="#ffdf4a" stroke-width="1.2" />
      <path d="M26-101v4M18-106l13 4" stroke-width="2.2" />
    {/if}
    <path d="M51-99h2" stroke-width="2.6" />
  </g>
  <path
    transform="translate({-8 - step} 0)"
    d="M-14-48q26-8 24 20L0-8l15 3 4 5h-30l2-20q-12-12-5-28"
    fill="#5c9654"
  />
</g>
