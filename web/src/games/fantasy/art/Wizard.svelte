<!-- @component A wizard about 130 tall with his hat, turned to the right, in a robe of his side's colour. -->
<script lang="ts">
  import type { Side } from '../wire';
  import { complexionOf, LIVERIES } from './paints';
  import Shaft from './Shaft.svelte';

  let { side, variant }: { side: Side; variant: number } = $props();
  const { cloth, shade, metal } = $derived(LIVERIES[side]);
  const { skin } = $derived(complexionOf(variant));
</script>

<g stroke-width="2.6">
  <circle cx="34" cy="-112" r="17" fill="#e0b0ff" opacity="0.55" stroke="none" />
  <Shaft d="M29-2l4-100" width={3} />
  <path d={side ? 'M34-121a9 9 0 1 0 .01 0' : 'M34-125l9 13-9 13-9-13z'} fill="#f3e0ff" />
  <path d="M-13-64q13-6 26 0l10 62q-24 6-50 0z" fill={cloth} />
  <path d="M-25-9q24 6 47 0l1 7q-24 6-50 0z" fill={metal} />
  <path
    d={side ? 'M-9-27a4 4 0 1 0 .01 0M9-24a3 3 0 1 0 .01 0' : 'M-9-29l5 9h-10zM9-26l4 7H5z'}
    fill={metal}
    stroke="none"
  />
  <path d="M-13-63l-17 17 9 14 11-18zM11-63l17 5-1 20-13-9z" fill={shade} />
  <circle cx="31" cy="-54" r="5" fill={skin} />
  <circle cx="-28" cy="-36" r="5" fill={skin} />
  <circle cx="1" cy="-75" r="13" fill={skin} />
  <path d="M-12-74q9 6 16 3 6 2 10-3 2 22-11 38-15-16-15-38z" fill="#f4efe4" />
  <path d="M1-77v1.5M9-77v1.5" stroke-width="3.2" />
  <path d={side ? 'M-12-86q0-34-14-30 4-12 18-6 16 8 22 36z' : 'M-12-86l10-46 16 46z'} fill={cloth} />
  <path d="M-11-92h23l2 6h-26z" fill={metal} />
  <path d="M-23-82q24-11 48 0-24 4-48 0z" fill={shade} />
</g>
