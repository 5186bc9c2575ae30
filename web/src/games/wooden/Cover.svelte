<!-- @component A ball bounces into a line of redcoats on the nursery floor. -->
<script lang="ts">
  import { flag } from './art/castings';
  import { horseman } from './art/horseman';
  import Painted from './art/Painted.svelte';
  import { soldier } from './art/soldier';

  const id = $props.id();
  const CAST = [
    { figure: 'blue-flag', x: 40, y: 226, size: 1.25, tilt: 0 },
    { figure: 'red-flag', x: 566, y: 216, size: 1.15, tilt: 0 },
    { figure: 'horse', x: 200, y: 222, size: 1.35, tilt: 0 },
    { figure: 'blue', x: 44, y: 272, size: 1.8, tilt: 0 },
    { figure: 'blue', x: 100, y: 276, size: 1.8, tilt: 0 },
    { figure: 'officer', x: 158, y: 282, size: 1.85, tilt: 0 },
    { figure: 'red', x: 520, y: 226, size: 1.4, tilt: 0 },
    { figure: 'red', x: 604, y: 232, size: 1.4, tilt: 0 },
    { figure: 'red', x: 514, y: 262, size: 1.7, tilt: 66 },
    { figure: 'red', x: 462, y: 264, size: 1.75, tilt: 38 },
    { figure: 'red', x: 410, y: 270, size: 1.8, tilt: 17 },
  ];
</script>

<svg viewBox="0 0 640 300" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <defs>
    <g id="{id}-blue"><Painted painting={soldier(0, 'private', 'front')} base={30} /></g>
    <g id="{id}-officer"><Painted painting={soldier(0, 'officer', 'front')} base={30} /></g>
    <g id="{id}-red"><Painted painting={soldier(1, 'private', 'front')} base={30} /></g>
    <g id="{id}-horse"><Painted painting={horseman(0, 'general')} base={61} /></g>
    <g id="{id}-blue-flag"><Painted painting={flag(0)} base={26} /></g>
    <g id="{id}-red-flag"><Painted painting={flag(1)} base={26} /></g>
  </defs>
  <path d="M0 0h640v170H0z" fill="#7fa396" />
  <path d="M0 80h640" stroke="#8fb1a3" stroke-width="160" stroke-dasharray="26" />
  <path d="M0 140h640v34H0z" fill="#f1e7d0" />
  <path d="M0 147h640" stroke="#cdbf9f" stroke-width="2" />
  <path d="M0 174h640v126H0z" fill="#c99a62" />
  <path
    d={Array.from({ length: 15 }, (_, i) => `M${i * 50 - 30} 174L${i * 96 - 352} 300`).join('')}
    stroke="#8a5c30"
    opacity="0.6"
  />
  <g stroke="#5b3a1c" stroke-linejoin="round">
    <path d="M290 170h56v28h-56z" fill="#e9b53c" />
    <path d="M346 170h28v28h-28z" fill="#5da35a" />
    <path d="M306 142h56v28h-56z" fill="#e8c88f" />
  </g>
  {#each CAST as { figure, x, y, size, tilt } (x + y)}
    <ellipse cx={x + 8 + tilt * 0.7} cy={y + 7 + tilt / 5} rx={30 + tilt / 2} ry="5" fill="#4a2a1240" />
    <use href="#{id}-{figure}" transform="translate({x} {y}) rotate({tilt}) scale({size})" />
  {/each}
  <path
    d="M196 120Q262 150 292 276Q326 196 372 184"
    fill="none"
    stroke="#fff8e0"
    stroke-width="4"
    stroke-dasharray="1 11"
    stroke-linecap="round"
  />
  <ellipse cx="292" cy="280" rx="18" ry="4" fill="none" stroke="#fff8e0" stroke-width="2" />
  <circle cx="392" cy="182" r="21" fill="#2fae66" stroke="#14502e" stroke-width="1.5" />
  <path d="M376 169q22 6 28 30" fill="none" stroke="#ffe66b" stroke-width="6" />
  <circle cx="397" cy="171" r="4" fill="#fff" opacity="0.6" />
</svg>
