<script lang="ts">
  import Desk from '../../play/Desk.svelte';
  import { Latest } from '../../play/latest.svelte';
  import Field from './field/Field.svelte';
  import { FantasyHand } from './hand.svelte';
  import Builder from './muster/Builder.svelte';
  import Choices from './orders/Choices.svelte';
  import { Performance } from './perform';
  import Armies from './Armies.svelte';
  import Delivery from './scrolls/Delivery.svelte';
  import { secrets } from './scrolls/secrets';
  import { Show } from './show.svelte';
  import { suggested as marksOf } from './suggestion';
  import { umpireKit } from './umpire';
  import Victors from './Victors.svelte';
  import type { Battle, Preview, Query } from './wire';

  let { play }: { play: Battle } = $props();

  const show = new Show();
  const hand = new FantasyHand(() => play);
  const scene = $derived(play.scene);
  const suggested = $derived(marksOf(scene, play.suggestion));

  $effect(() =>
    play.animateWith(async ({ events, scene: after }, clock) => {
      hand.reset();
      const performance = new Performance(show, clock, play.scene, after);
      for (const event of events) await performance.of(event);
    }),
  );

  hand.attend(() => {
    show.strike();
    if (!scene.throw) show.caption = null;
  });
  $effect(() => hand.queue.attend());

  // On a phone an order may be given from below the fold, and what comes of it happens on the table.
  let couldAct = false;
  $effect(() => {
    if (couldAct && !play.canAct) scrollTo({ top: 0 });
    couldAct = play.canAct;
  });

  /** Units that have yet to deploy are shown in a line of battle, to be taken as it is or dragged about. */
  const line = new Latest<Query, Preview>((query) => play.preview(query));
  const undeployed = $derived(
    scene.ask?.type === 'deploy' && scene.pieces.some(({ ready, status }) => ready && status === 'waiting'),
  );
  $effect(() => {
    if (!undeployed) line.clear();
    else if (play.canAct && scene) line.ask({ type: 'deployment' });
  });

  const muster = $derived(play.canAct && scene.ask?.type === 'muster' ? scene.ask : null);
  let closedBy = $state<number | null>(null);

  const finish = $derived.by(() => {
    const action = line.current?.answer.action;
    return action && { label: 'Deploy as shown', action, warning: null };
  });
</script>

<Desk
  {play}
  {hand}
  {finish}
  umpire={umpireKit}
  {secrets}
  phases={['Movement', 'Shooting', 'Melee', 'Morale']}
>
  {#snippet table()}
    <Field {play} {hand} {show} {suggested} proposed={line.current?.answer.placements ?? []} />
    {#if scene.phase === 'delivery'}<Delivery {play} queue={hand.queue} />{/if}
  {/snippet}
  {#snippet choices()}<Choices {play} {hand} {suggested} onbuild={() => (closedBy = null)} />{/snippet}
  {#snippet forces()}<Armies {scene} {hand} />{/snippet}
  {#snippet victors()}<Victors {scene} winner={play.winner ?? null} />{/snippet}
</Desk>

{#if muster && closedBy !== scene.go}
  {#key scene.go}<Builder {play} side={scene.go} {muster} onclose={() => (closedBy = scene.go)} />{/key}
{/if}
