<!-- @component What is said at a place on the floor: a move's length, a charge's odds, or why not. -->
<script lang="ts">
  import { length } from '../../app/settings.svelte';
  import Icon from '../../design/Icon.svelte';
  import RuleLink from '../../rulebook/RuleLink.svelte';
  import Callout from '../../table/Callout.svelte';
  import { useCamera } from '../../table/camera.svelte';
  import Words from '../../words/Words.svelte';
  import type { WoodenHand } from './hand.svelte';
  import MeleeOdds from './MeleeOdds.svelte';
  import type { Scene } from './wire';

  let { hand, scene }: { hand: WoodenHand; scene: Scene } = $props();
  const camera = useCamera();

  const { ghost, thrower, selected } = $derived(hand);
  const knob = $derived(hand.knob?.[1]);
  const refusal = $derived(thrower ? thrower.refusal : hand.refusal);
  const above = $derived(camera.scale * 3.5 + 8);
  /** A note goes beyond the knob, where it hides neither the ghost nor the batons. */
  const prefer = $derived(
    knob && ghost && camera.toScreen(knob)[1] < camera.toScreen(ghost.to)[1] ? 'above' : 'below',
  );
</script>

{#if scene.turn === 1 && hand.moving && !ghost && !thrower && !refusal}
  <p class="tip wood">Drag a yellow unit to move it</p>
{/if}
{#if knob && !thrower}
  {const [x, y] = $derived(camera.toScreen(knob))}
  <span class="knob paper" style:translate="{x - 14}px {y - 14}px" data-mark="knob">
    <Icon name="clockwise" />
  </span>
{/if}
{#if refusal}
  <Callout at={refusal.at ?? camera.centre} tone="refusal" {above} prefer={thrower ? 'below' : 'above'}>
    <Words text={refusal.text} /><RuleLink rule={refusal.rule} />
  </Callout>
{:else if ghost?.melee && selected}
  <Callout at={scene.pieces[ghost.melee.target]?.at ?? ghost.to} above={above + 24} below={camera.scale * 9}>
    <MeleeOdds odds={ghost.melee} unit={selected.id} {scene} />
  </Callout>
{:else if ghost && ghost.cost > 0}
  <Callout at={knob ?? ghost.to} above={knob ? 15 : above} below={15} prefer={knob ? prefer : 'above'}>
    <b>{length(ghost.cost)}</b>{#if ghost.may_fire}, and may still toss{/if}{#if ghost.touches !== null}:
      reaches
      <bdi>{scene.goals[ghost.touches]?.name}</bdi>!{/if}
  </Callout>
{/if}

<style>
  .tip {
    position: absolute;
    top: 0.4rem;
    left: 0.4rem;
    padding: 0.1rem 0.7rem;
    border-radius: 1rem;
    background: var(--surface);
    font-size: 0.88rem;
  }
  .knob {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    place-items: center;
    width: 28px;
    height: 28px;
    border: 1.5px solid var(--outline);
    border-radius: 50%;
    font-size: 14px;
    box-shadow: 0 2px 5px #0007;
  }
</style>
