<script lang="ts">
  import { untrack } from 'svelte';
  import Desk from '../../play/Desk.svelte';
  import Words from '../../words/Words.svelte';
  import Choices from './Choices.svelte';
  import Field from './Field.svelte';
  import { Hand } from './hand.svelte';
  import { Performance } from './perform';
  import Roster from './Roster.svelte';
  import { secrets } from './secrets';
  import { Show } from './show.svelte';
  import { umpireKit } from './umpire';
  import Victors from './Victors.svelte';
  import type { Battle } from './wire';

  let { play }: { play: Battle } = $props();

  let field = $state<ReturnType<typeof Field>>();
  const show = new Show();
  const hand = new Hand(
    () => play,
    (touch) => field?.pieceAt(touch),
  );
  const umpire = umpireKit((touch) => field?.pieceAt(touch));
  const scene = $derived(play.scene);

  $effect(() =>
    play.animateWith(async ({ events, scene: after }, clock) => {
      hand.reset();
      await new Performance(show, clock, play.scene, after).of(events);
    }),
  );

  $effect.pre(() => {
    void scene;
    untrack(() => {
      show.strike();
      hand.reset();
    });
  });

  $effect(() => {
    void [scene, hand.selected];
    untrack(() => hand.refresh());
  });

  const finish = $derived.by(() => {
    if (scene.ask?.type === 'deploy')
      return { label: 'Line them up for me', action: { type: 'deploy_all' } as const };
    return scene.pass && { ...scene.pass, action: { type: 'pass' } as const };
  });
</script>

<Desk
  {play}
  {finish}
  {umpire}
  {secrets}
  phases={[
    scene.bedlam ? `Call ${scene.bedlam.rolled}/${scene.bedlam.rolls}` : 'Enrage',
    'Lob',
    'Rush',
    'Scrap',
  ]}
  turns={scene.turn_limit}
  shape={scene.width / scene.depth}
>
  {#snippet table()}<Field bind:this={field} {play} {hand} {show} />{/snippet}
  {#snippet choices()}<Choices {play} {hand} />{/snippet}
  {#snippet forces()}<Roster {scene} {hand} />{/snippet}
  {#snippet goal()}<Words text={scene.goal} />{/snippet}
  {#snippet victors()}<Victors {scene} winner={play.winner ?? null} />{/snippet}
</Desk>
