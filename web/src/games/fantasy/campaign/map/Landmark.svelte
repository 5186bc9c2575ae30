<!-- @component A kind of ground as a mapmaker draws it, about 24 units wide, standing on the origin. -->
<script lang="ts">
  import type { Ground } from '../../wire';

  let { kind }: { kind: Ground | 'grass' } = $props();
</script>

<g stroke="#4a3620" stroke-width="1" stroke-linecap="round" stroke-linejoin="round" fill="none">
  {#if kind === 'woods'}
    {#each [[-7, -2], [6, -3], [0, 3]] as [x, y] (x)}
      <path
        d="M0 0v-3M-5-3l2.5-4.5h-1.5L0-15l4 7.5h-1.5L5-3z"
        transform="translate({x} {y})"
        fill="#6f8a4a"
      />
    {/each}
  {:else if kind === 'hill'}
    <path d="M-1 0Q6-17 15 0" fill="#cbb073" />
    <path d="M-14 3Q-4-20 7 3" fill="#d9c288" />
    <path d="M-2-6l3 7M-4-3l2 5M9-5l2.5 4" stroke-width="0.7" />
  {:else if kind === 'marsh'}
    <path d="M-13 1h11M1 4h12M-8 7h8" stroke="#4f7a80" />
    <path d="M-7 0v-7M-9 0l-2-5M-5 0l2-5M7 3v-7M5 3l-2-5M9 3l2-5" stroke="#55662f" />
  {:else if kind === 'lake'}
    <path d="M-12 0q1-7 10-6 5-3 11 0 6 5-1 9-6 2-10 0-9 3-10-3z" fill="#9cc3c9" />
    <path d="M-6-1q2-2 4 0t4 0 4 0" stroke="#4f7a80" stroke-width="0.7" />
  {:else if kind === 'river'}
    <path d="M-15 2q6-9 13-3t16-5" stroke="#4f7a80" stroke-width="4.5" />
    <path d="M-15 2q6-9 13-3t16-5" stroke="#9cc3c9" stroke-width="2.8" />
  {:else if kind === 'town'}
    <path d="M-10 1v-6h9v6zM2 4v-6h9v6z" fill="#f6ecd6" />
    <path d="M-11.5-5l6-5 6 5zM.5-2l6-5 6 5z" fill="#a8573a" />
  {:else}
    <path d="M-7 0l-1-4M-5 0v-5M-3 0l1-4M5 4l-1-3M7 4l1-4" stroke="#77803f" />
  {/if}
</g>
