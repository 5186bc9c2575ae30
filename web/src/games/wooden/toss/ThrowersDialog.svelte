<!-- @component Evens up a game between a child and a parent: each side's help and steadiness. -->
<script lang="ts">
  import Choice from '../../../design/Choice.svelte';
  import Dialog from '../../../design/Dialog.svelte';
  import SideMark from '../../../design/SideMark.svelte';
  import Proposal from '../../../online/Proposal.svelte';
  import { useSession } from '../../../play/session.svelte';
  import type { AimHelp, OwnSide, Battle, Hand, Side } from '../wire';

  let { play, onclose }: { play: Battle; onclose: () => void } = $props();
  const { gathering } = useSession();

  const HELP: { value: AimHelp; label: string; means: string }[] = [
    { value: 'none', label: 'None', means: 'Only the start of the path is shown.' },
    {
      value: 'path',
      label: 'Path',
      means: 'The path to the first bounce is shown, with a warning of a foul.',
    },
    { value: 'range', label: 'Range', means: 'You point, and the strength is chosen for you.' },
    { value: 'full', label: 'Full', means: 'Any toss goes for the nearest target to where you point.' },
  ];
  const HANDS: { value: Hand; label: string }[] = [
    { value: 'shaky', label: 'Shaky' },
    { value: 'practised', label: 'Practised' },
    { value: 'marksman', label: 'Marksman' },
  ];

  function set(side: Side, change: Partial<Pick<OwnSide, 'hand' | 'aim_help'>>) {
    const { hand, aim_help } = play.scene.sides[side];
    void play.edit({ type: 'thrower', side, hand, aim_help, ...change });
  }
</script>

<Dialog title="Help with the aim" dismiss="Done" {onclose}>
  {#each [0, 1] as const as side (side)}
    {const army = $derived(play.scene.sides[side])}
    {#if !army.passive}
      <section class="stack" aria-label={army.name}>
        <h3><SideMark {side} /> <bdi>{army.name}</bdi></h3>
        {#if play.summary.seats[side].kind !== 'computer'}
          <Choice
            label="Help"
            options={HELP}
            bind:value={() => army.aim_help, (aim_help) => set(side, { aim_help })}
          />
          <p class="faint">{HELP.find(({ value }) => value === army.aim_help)?.means}</p>
        {/if}
        <Choice label="Hand" options={HANDS} bind:value={() => army.hand, (hand) => set(side, { hand })} />
      </section>
    {/if}
  {/each}
  {#snippet buttons()}{#if gathering}<Proposal {gathering} />{/if}{/snippet}
</Dialog>
