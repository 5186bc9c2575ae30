<!-- @component How far the selected hominid can lob, and the line of the lob that it is aiming. -->
<script lang="ts">
  import { useCamera } from '../../table/camera.svelte';
  import Label from '../../table/Label.svelte';
  import { bowed, circle } from '../../table/plane';
  import Reach from '../../table/Reach.svelte';
  import Trail from '../../table/Trail.svelte';
  import type { HominidHand, Scene } from './wire';

  let { scene, hand }: { scene: Scene; hand: HominidHand } = $props();
  const camera = useCamera();

  const from = $derived(hand.selected?.at);
  const all = $derived(hand.options.current?.answer.rings ?? []);
  /** Every range while it is lobbing, and only the longest for a piece that is being looked at. */
  const rings = $derived(!hand.commands(hand.selected) ? all.slice(-1) : hand.asked === 'lob' ? all : []);

  /** Bowed upward, as the rock will fly. */
  const flight = $derived.by(() => {
    const { question, answer } = hand.intent.current ?? {};
    const to = question?.type === 'aim' && scene.pieces[question.target]?.at;
    if (!from || !to || hand.asked !== 'lob' || answer?.refusal?.at) return [];
    if (answer?.refusal) return [from, to];
    return Array.from({ length: 25 }, (_, i) => bowed(from, to, i / 25, 0.6 * camera.sign));
  });
</script>

{#if from}
  {const [inward, ahead] = $derived([
    from[0] < scene.width / 2 ? 0.5 : -0.5,
    from[1] < scene.depth / 2 ? 0.866 : -0.866,
  ])}
  {#each rings as { radius, needs } (needs)}
    <Reach outline={circle(from, radius, 96)} tint={0.055} dashed />
    <Label at={[from[0] + inward * radius, from[1] + ahead * radius]} size={13}>{needs}+</Label>
  {/each}
{/if}
<Trail points={flight} refused={!hand.intent.current?.answer.action} dashed />
