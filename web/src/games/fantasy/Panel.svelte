<script lang="ts">
  import { untrack } from 'svelte';
  import Desk from '../../play/Desk.svelte';
  import { Latest } from '../../play/latest.svelte';
  import Words from '../../words/Words.svelte';
  import Field from './field/Field.svelte';
  import { Hand } from './hand.svelte';
  import { isForTheGame } from './keys';
  import Builder from './muster/Builder.svelte';
  import { Draft } from './muster/draft.svelte';
  import Choices from './orders/Choices.svelte';
  import { Performance } from './perform';
  import Roster from './Roster.svelte';
  import Delivery from './scrolls/Delivery.svelte';
  import { secrets } from './scrolls/secrets';
  import { Show } from './show.svelte';
  import { suggested as marksOf } from './suggestion';
  import { umpireKit } from './umpire';
  import Victors from './Victors.svelte';
  import type { Battle, Preview, Query } from './wire';

  let { play }: { play: Battle } = $props();
  const suggestion = $derived(play.suggestion);

  let field = $state<ReturnType<typeof Field>>();
  const show = new Show();
  const hand = new Hand(
    () => play,
    () => field,
  );
  const scene = $derived(play.scene);
  const suggested = $derived(marksOf(scene, suggestion));

  $effect(() =>
    play.animateWith(async ({ events, scene: after }, clock) => {
      hand.reset();
      const performance = new Performance(show, clock, play.scene, after);
      for (const event of events) await performance.of(event);
    }),
  );

  $effect.pre(() => {
    void scene;
    untrack(() => {
      show.strike();
      if (!scene.throw) show.caption = null;
      hand.reset();
    });
  });

  // A preview asked for while the table is catching up has no answer, so it is asked again at rest.
  $effect(() => {
    void [scene, hand.selected, hand.reading, play.canAct];
    untrack(() => hand.refresh());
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
    scene.yours &&
      scene.question.type === 'deploy' &&
      scene.units.some(({ ready, status }) => ready && status === 'undeployed'),
  );
  $effect(() => {
    if (!undeployed) line.clear();
    else if (play.canAct && scene) line.ask({ type: 'deployment' });
  });

  const muster = $derived(play.canAct && scene.question.type === 'muster' ? scene.question : null);
  /** Each side's list outlives the builder, so that looking at the field or an undo loses nothing. */
  const drafts: Draft[] = [];
  const draftOf = (side: number) => (drafts[side] ??= untrack(() => new Draft(muster?.ready_made[0]?.army)));
  let closedBy = $state<number | null>(null);

  const finish = $derived.by(() => {
    const deploy = line.current?.answer.action;
    if (deploy) return { label: 'Deploy as shown', action: deploy };
    return scene.pass && { ...scene.pass, action: { type: 'pass' } as const };
  });

  function onkeydown(event: KeyboardEvent) {
    const way = { '[': -1, ']': 1, ',': -1, '.': 1 }[event.key];
    if (way && isForTheGame(event)) hand.pivot(15 * way);
  }
</script>

<svelte:document {onkeydown} />

<Desk
  {play}
  {finish}
  umpire={umpireKit}
  {secrets}
  phases={['Movement', 'Shooting', 'Melee', 'Morale']}
  turns={scene.turn_limit}
  shape={scene.table.width / scene.table.depth}
>
  {#snippet table()}
    <Field
      bind:this={field}
      {play}
      {hand}
      {show}
      {suggested}
      proposed={line.current?.answer.placings ?? []}
    />
    {#if scene.phase === 'delivery'}<Delivery {play} queue={hand.queue} />{/if}
  {/snippet}
  {#snippet choices()}<Choices {play} {hand} {suggested} onbuild={() => (closedBy = null)} />{/snippet}
  {#snippet forces()}<Roster {scene} {hand} />{/snippet}
  {#snippet goal()}<Words text={scene.goal} />{/snippet}
  {#snippet victors()}<Victors {scene} winner={play.winner ?? null} />{/snippet}
</Desk>

{#if muster && closedBy !== scene.go}
  <Builder {play} side={scene.go} {muster} draft={draftOf(scene.go)} onclose={() => (closedBy = scene.go)} />
{/if}
