<!-- @component The sign for Rage or for a wound, about 14 units tall, round the origin. -->
<script lang="ts">
  let { of }: { of: 'rage' | 'wound' } = $props();
</script>

{#if of === 'rage'}
  <path d="M0-8q0 4 3 6 1-1 1-3 6 8 0 12h-8q-5-4 0-10 0 2 1.5 2Q-3-5 0-8z" fill="#ff8a1f" />
  <path d="M0-1q5 5 2 8h-4q-3-3 2-8" fill="#ffe27a" />
{:else}
  <path d="M0-7q5 6 5 9a5 5 0 0 1-10 0q0-3 5-9z" fill="#f0372b" stroke="#ffd9d2" stroke-width="1" />
{/if}
