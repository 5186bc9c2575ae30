<!-- @component Rage, burning behind a figure. It climbs with each token, up to a point. -->
<script lang="ts">
  let { rage }: { rage: number } = $props();
  const size = $derived(0.86 + Math.min(rage, 6) * 0.085);
  const FLAME =
    'M-26-6Q-52-26-47-62q5 9 10 10-8-24 3-48 3 14 11 18Q-22-106-3-124q-2 17 9 27 6-6 6-17 17 16 15 42 8-4 10-17 10 16 5 38 6-2 9-9Q54-24 26-6z';
</script>

<g transform="scale({size})">
  <path
    d={FLAME}
    fill="#e8431a"
    fill-opacity="0.85"
    stroke="#8f1c08"
    stroke-width="1.5"
    stroke-linejoin="round"
  />
  <path d={FLAME} transform="translate(0 -3) scale(-0.82 0.86)" fill="#ffb52e" />
</g>
