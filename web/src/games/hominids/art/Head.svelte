<!-- @component A hominid's head, with the middle of its face at the origin. -->
<script lang="ts">
  import type { Looks } from './breeds';
  import { fur } from './fur';
  import type { Mood } from './poses';

  interface Props {
    looks: Looks;
    mood: Mood;
    raging?: boolean;
    wounds?: number;
  }
  let { looks, mood, raging = false, wounds = 0 }: Props = $props();
  const { breed, coat, trinket, seed } = $derived(looks);
  const angry = $derived(mood === 'cross' || mood === 'roaring');
  const INK = '#21150d';
  const IVORY = '#fffaea';
</script>

<g stroke={INK} stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round">
  {#if breed.ruff}
    <path d="M-18-4l-9 12 6 1-5 9 8-1-1 9 8-4 3 9 7-6 5 7 5-8 8 4v-9l8 1-4-9 6-2-8-12z" fill="#eef1ee" />
  {/if}
  {#if looks.regalia === 'shaman'}
    {#each [-62, -32, 0, 32, 62] as angle, i (angle)}
      <path
        transform="rotate({angle})"
        d="M0-16q-11-18 0-34 11 16 0 34"
        fill={i % 2 ? IVORY : breed.paint}
        stroke-width="1.6"
      />
    {/each}
  {:else if breed.mark === 'horns' && !looks.regalia}
    <path d="M-12-18q-14 0-14-17 5 8 17 9zM13-17q14 0 14-17-5 8-17 9z" fill="#d9c9a0" stroke-width="1.8" />
  {/if}
  {#if trinket === 'feather'}
    <path d="M-6-18q-16-10-14-27Q-4-38-3-19z" fill={IVORY} />
    <path d="M-20-45q8 4 12 10l-10 3q-3-6-2-13" fill={breed.paint} stroke-width="1.4" />
  {:else if trinket === 'topknot'}
    <path d="M-6-20l-9-17 8 4 3-11 5 10 8-6-4 20z" fill={looks.shade} />
  {/if}
  {#each [-19 - breed.ear / 2, 18 + breed.ear / 3] as x (x)}
    <circle cx={x} cy="-4" r={breed.ear} fill={breed.skin} />
    <circle cx={x} cy="-4" r={breed.ear * 0.48} fill="#c98a72" stroke="none" />
  {/each}
  <path d={fur(breed.skull, breed.shag * 0.8, seed)} fill={coat} />

  {#if breed.mark === 'stripe'}
    <path d="M-2-11l-4-14 5-3 8 5-1 12z" fill={IVORY} stroke="none" />
    <path d="M-30-14q-7-6 0-12t0-12M32-16q7-6 0-12t0-12" fill="none" stroke="#b6dd3c" stroke-width="3" />
  {:else if breed.mark === 'third eye'}
    <circle cx="2" cy="-20" r="6" fill="#fff" stroke-width="1.6" />
    <circle cx="3" cy="-20" r="2.6" fill="#b3130a" stroke="none" />
  {/if}
  {#if trinket === 'beard'}
    <path d="M-11 10l-1 14 5-2 3 10 5-5 4 8 4-10 5 3 3-18z" fill="#d9d5cc" />
  {/if}
  <path
    d="M3-11q-6-5-13-2-6 5-2 14-4 5-2 11 4 9 18 9t17-9q1-7-4-11 4-9-1-14-7-3-13 2z"
    fill={breed.skin}
    stroke-width="1.6"
  />
  <path d="M-12-7q7-6 15 0 8-6 14 0v4q-14-3-29 0z" fill={breed.shadedSkin} stroke="none" />
  {#if trinket === 'stripes'}
    <path d="M-12 3l6 1M-12 7l5 1M18 3l-5 1M19 7l-5 1M3-22v8" stroke={breed.paint} stroke-width="2.6" />
  {/if}

  {#if wounds >= 3}<ellipse cx="10.5" cy="-3" rx="6.5" ry="6" fill="#6b3f7d" stroke="none" />{/if}
  {#if mood === 'dead'}
    <path d="M-7-7l6 6m0-6l-6 6M7-7l6 6m0-6l-6 6" />
  {:else if mood === 'hurt'}
    <path d="M-8-7l7 3-7 3M14-7l-7 3 7 3" fill="none" />
  {:else}
    {#each [-4, 10] as x (x)}
      <ellipse cx={x} cy="-3.5" rx="4" ry="3.7" fill={raging ? '#ffdf4a' : '#fff'} stroke-width="1.2" />
      <circle cx={x + 1.1} cy="-3.2" r="1.9" fill={raging ? '#b3130a' : INK} stroke="none" />
    {/each}
  {/if}
  <path
    d={angry
      ? 'M-11-12L2-5.5h2L17-12'
      : mood === 'calm'
        ? 'M-10-8q6-4 13-1.5 7-3 13 .5'
        : 'M-11-9q6-5 14-3 8-2 14 3'}
    fill="none"
    stroke-width="3.6"
  />
  <path d="M0 3.5l2 1.5M8 3.5L6 5" stroke-width="2.4" />

  {#if mood === 'roaring' || mood === 'glad'}
    <path
      d={mood === 'glad' ? 'M-8 9q12 2 24 0-2 12-12 12T-8 9z' : 'M-7 10q11-5 22 0 2 15-11 15T-7 10z'}
      fill="#5c120e"
      stroke-width="1.8"
    />
    <path d="M-1 20q5-5 10 0-5 3-10 0" fill="#e5675a" stroke="none" />
    <path d="M-5 9.5l2.5 6 2-5h9l2 5 2.5-6q-9-2-18 0" fill={IVORY} stroke-width="0.8" />
  {:else if mood === 'cross' || mood === 'hurt'}
    <path d="M-7 11q11-4 22 0v5q-11-2-22 0z" fill={IVORY} stroke-width="1.7" />
    <path d="M-2 10v5M4 9.5v5M10 10v5" stroke-width="1" />
  {:else}
    {#if mood === 'dead'}<path d="M6 12v7q4 4 7 0v-7" fill="#e5675a" stroke-width="1.4" />{/if}
    <path d="M-7 13q10-3 22-1" fill="none" stroke-width="1.9" />
    {#if looks.snaggletooth}<path
        d="M-5 12.5l1.5-5.5 3 5M9 11.5l2.5-5 1.5 5"
        fill={IVORY}
        stroke-width="1.1"
      />{/if}
  {/if}

  {#if wounds >= 2}
    <path d="M-19-12q16-11 33-9l4 6q-19-3-38 9zM-19-9l-10-5 2 7-4 5z" fill="#f7f1e1" stroke-width="1.5" />
    <circle cx="-4" cy="-15" r="2.3" fill="#c41f12" stroke="none" />
  {/if}
  {#if looks.regalia === 'chieftain'}
    <path
      d="M-15-22q-22-2-20-27 7 15 25 17zM17-22q22-2 20-27-7 15-25 17z"
      fill="#e9b949"
      stroke-width="1.8"
    />
    <path d="M-19-13q-2-23 20-23t20 23l-6-3-4 4-5-4-5 5-5-5-5 4-4-4z" fill={IVORY} stroke-width="1.8" />
    <path d="M-7-25h2M7-25h2" stroke-width="5" />
  {:else if looks.regalia === 'shaman'}
    <path d="M-19-14q20-12 38 0" fill="none" stroke={breed.paint} stroke-width="5" />
  {:else if trinket === 'bone'}
    <path
      d="M-14-26a3.5 3.5 0 1 1 3-6l18 3a3.5 3.5 0 1 1 5 4 3.5 3.5 0 1 1-6 1l-17-3a3.5 3.5 0 1 1-3 1z"
      fill={IVORY}
      stroke-width="1.6"
    />
  {:else if trinket === 'flower'}
    <path
      d="M-15-24a4 4 0 1 1 6 3 4 4 0 1 1-2 7 4 4 0 1 1-7 0 4 4 0 1 1-2-7 4 4 0 0 1 5-3z"
      fill="#ffd9e4"
      stroke-width="1.4"
    />
    <circle cx="-14.5" cy="-18.5" r="2.4" fill="#f2b01e" stroke="none" />
  {/if}
</g>
