<!-- @component One tree, boulder, house or ripple, about an inch across, standing at the origin. -->
<script lang="ts">
  import type { TerrainKind } from './feature';

  let { kind, whim }: { kind: TerrainKind; whim: number } = $props();
  const variety = $derived(Math.floor(whim * 1000) % 3);
</script>

<g transform="scale({variety === 1 ? -0.01 : 0.01} 0.01)" stroke-width="5" stroke-linecap="round">
  {#if kind === 'woods'}
    <ellipse cy="38" rx="62" ry="22" fill="#16240f66" />
    <path d="M-9 42l3-40h12l4 40z" fill="#5b3d22" stroke="#2a1c10" />
    <path
      d="M-48 12a27 27 0 0 1-10-48 30 30 0 0 1 36-34 30 30 0 0 1 52 4 29 29 0 0 1 30 38 26 26 0 0 1-18 42q-16 12-34 2-28 14-56-4z"
      fill={['#4f8238', '#5f8f3a', '#437638'][variety]}
      stroke="#1f3717"
    />
    <path d="M-52-2q26 14 52 0 30 10 60-12-2 20-20 24-16 12-32 2-34 12-60-14" fill="#1f371755" />
    <path
      d="M-44-38q4-20 24-18M-6-62q16-12 28 4M-16-24q12-14 26-4"
      fill="none"
      stroke="#a9cc6c"
      opacity="0.75"
    />
  {:else if kind === 'rocks'}
    <ellipse cy="30" rx="60" ry="18" fill="#211c1455" />
    <path
      d={variety
        ? 'M-54 26l6-46 30-32 40 6 28 36 4 38-52 12z'
        : 'M-50 28l12-56 26-46 28 14 22 44 14 44-50 12z'}
      fill="#a39d90"
      stroke="#37322a"
    />
    <path d={variety ? 'M22-44l26 35 4 35-48 11 10-46z' : 'M15-58l21 43 13 41-45 11 4-56z'} fill="#757064" />
    <path d={variety ? 'M-44-19l27-29 36 5-7 32z' : 'M-35-27l24-42 23 12-6 37z'} fill="#cbc6b8" />
  {:else if kind === 'marsh'}
    {#if variety}
      <ellipse cy="12" rx="52" ry="20" fill="#6f9fa0" stroke="#46644e" />
      <path d="M-26 10h22M8 18h16" stroke="#cde6de" stroke-width="4" />
    {/if}
    {#if variety !== 1}
      <path d="M14 14q-2-30-18-44M22 14V-44M30 14q2-26 16-38" fill="none" stroke="#2c4020" />
      <path d="M22-34v-18M-2-27l-10-12" stroke="#5d381c" stroke-width="11" />
    {/if}
  {:else if kind === 'town'}
    <ellipse cy="42" rx="76" ry="16" fill="#2a1c1044" />
    <path d="M-58 42v-52h116v52z" fill="#efe0bd" stroke="#3a2815" />
    <path d="M-24-10v52M24-10v52M24 42l34-52" stroke="#6b4a28" />
    <path d="M26-74h16v30H26z" fill="#8d8373" stroke="#3a2815" />
    <path d="M-70-4l22-54h96l22 54z" fill={['#b0512f', '#c49a48', '#96452c'][variety]} stroke="#3a2815" />
    <path d="M-56-22H56M-48-40h96" stroke="#0003" stroke-width="3" />
    <path d="M-11 42V18a11 11 0 0 1 22 0v24zM-48 8h14v15h-14z" fill="#4a2f18" />
  {:else if kind === 'lake' || kind === 'river'}
    <path d="M-30 0q10-10 20 0t20 0 20 0" fill="none" stroke="#d5eef2" opacity="0.7" />
  {:else if kind === 'ford'}
    <ellipse rx="19" ry="13" fill="#c9c0a8" stroke="#62706c" stroke-width="4" />
  {:else if kind === 'road'}
    <path d="M-14 0h8M10 12h5" stroke="#8d7045" stroke-width="7" opacity="0.7" />
  {:else if kind === 'hill'}
    <path d="M0 0q0-18-16-28M8 0q-2-24 4-40M16 0q2-16 18-24" fill="none" stroke="#6d7030" opacity="0.7" />
  {/if}
</g>
