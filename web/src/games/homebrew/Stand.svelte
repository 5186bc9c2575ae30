<!-- @component A base at its true size, about the origin with its front toward +y. -->
<script lang="ts">
  import { isRound, type Base } from '../../table/bases';
  import Oblong from '../fantasy/field/Stand.svelte';
  import Round from '../hominids/art/Base.svelte';

  let { base, side }: { base: Base; side: number | null } = $props();
</script>

{#if isRound(base)}<Round {side} radius={base / 2} />{:else}<Oblong size={base} side={side ? 1 : 0} />{/if}
