<!-- @component On the cloth: where the selected piece can reach, and the way that it would go. -->
<script lang="ts" generics="W extends Wire">
  import type { Play, Wire } from '../play/panel';
  import { AREAS } from './areas';
  import type { Hand } from './hand.svelte';
  import Reach from './Reach.svelte';
  import Trail from './Trail.svelte';

  let { play, hand }: { play: Play<W>; hand: Hand<W> } = $props();

  const { gesture, selected } = $derived(hand);
  const intent = $derived(hand.intent.current?.answer);
  const areas = $derived.by(() => {
    if (hand.special.order) return hand.special.preview?.areas ?? [];
    // From a planned move's end, its arc replaces the one from where the piece stands.
    const fresh = hand.pin || hand.dragging ? (intent?.areas ?? []) : [];
    const isStale = (kind: string) =>
      fresh.some((area) => area.kind === kind) ||
      (kind === 'move' && gesture === 'aim' && hand.commands(selected));
    return [...(hand.options.current?.answer.areas ?? []).filter(({ kind }) => !isStale(kind)), ...fresh];
  });
</script>

{#if gesture === 'deploy'}
  <Reach outline={play.scene.sides[play.scene.deciding ?? 0].zone} tint={0.18} dashed />
{:else if !play.animating}
  {#each areas as { kind, outline } (kind)}
    {const { colour, tint, dashed } = $derived(AREAS[kind])}
    <Reach {outline} {colour} {tint} {dashed} />
  {/each}
  {#if intent?.drag?.cost}<Trail points={intent.drag.path} refused={!intent.action} />{/if}
  {#if intent?.refusal?.at && selected?.at}
    <Trail points={[intent.drag?.to ?? selected.at, intent.refusal.at]} refused />
  {/if}
{/if}
