/** The first game: one go of Rage, rocks, a rush and a scrap, against a tribe that stands its ground. */
import type { Advice, Lesson, Story } from '../../tutorial/lesson';
import { confirming, finishing, PHASES, tabbing, type Cue, type Mark } from '../../tutorial/marks';
import { bold, dice, say, term, who } from '../../tutorial/wording';
import { count } from '../../words/numbers';
import type { Event, PieceScene, ScrapSum, Types } from './wire';

type Fight = Story<Types>;
type How = Pick<Advice<Types>, 'cues' | 'action'>;

const scenario = {
  game: 'hominids',
  name: 'Lesson: First blood',
  table: { width: 19, depth: 16 },
  rules: { turn_limit: 10 },
  sides: [
    {
      name: 'Ridge tribe',
      pieces: [
        { name: 'Ugg', at: [9.5, 4] },
        { name: 'Oona', at: [4.5, 4] },
        { name: 'Brak', at: [14.5, 4] },
      ],
    },
    {
      name: 'River tribe',
      pieces: [
        { name: 'Thok', at: [9.5, 10.5] },
        { name: 'Grub', at: [4, 10.5] },
        { name: 'Old Yarl', at: [15, 10.5], rage: 1, wounds: 3 },
      ],
    },
  ],
};

const base = ({ at }: PieceScene): Mark => ({ inches: at ?? [0, 0], radius: 1 });
const CHOSEN: Mark = { css: '[data-piece][data-selected][data-ready]' };
const FROM_THE_LIST = say`${bold('Tab')} to an order in the list, and press ${bold('Enter')}.`;

/** The last time that one of the learner's own did this. */
function ours<Type extends 'rage' | 'lobbed' | 'rushed' | 'scrapped'>({ scene, events }: Fight, type: Type) {
  return events.findLast(
    (event): event is Extract<Event, { type: Type }> =>
      event.type === type && 'piece' in event && scene.pieces[event.piece]?.side === 0,
  );
}

/** The first hominid that can lob at, rush into or scrap with anyone, and how to make it. */
async function attack({ scene, preview, tap }: Fight, verb: 'Lob' | 'Rush' | 'Scrap'): Promise<How | null> {
  if (scene.ask?.type !== verb.toLowerCase()) return null;
  for (const piece of scene.pieces.filter(({ ready }) => ready)) {
    const { targets = [], moves = [] } = (await preview({ type: 'select', piece: piece.id })) ?? {};
    const charges = moves.flatMap(({ contacts, action }) => contacts.map((met) => ({ ...met, action })));
    const open = (verb === 'Rush' ? charges : targets).find(({ action }) => action);
    const enemy = open && scene.pieces[open.piece];
    if (!enemy) continue;
    const deed = { Lob: 'to throw at', Rush: 'to run at', Scrap: 'to fight' }[verb];
    const cues: Cue[] = [
      confirming(verb),
      {
        at: base(enemy),
        from: CHOSEN,
        given: CHOSEN,
        say: say`${tap} ${who(enemy)}, ${deed} him.`,
        keys: FROM_THE_LIST,
      },
      { at: base(piece), say: say`${tap} ${who(piece)}.`, keys: say`Pick ${who(piece)} under Forces.` },
    ];
    return { cues, action: open.action };
  }
  return null;
}

function enraging({ scene, tap }: Fight): How | null {
  const piece = scene.ask?.type === 'enrage' && scene.pieces.find(({ tap }) => tap);
  if (!piece) return null;
  const keys = tabbing(`Enrage ${piece.name}`);
  return { cues: [{ at: base(piece), say: say`${tap} ${who(piece)}.`, keys }], action: piece.tap };
}

/** With nobody in reach, the way to a scrap is to walk up. */
async function closing({ scene, preview, tap }: Fight): Promise<How | null> {
  const piece = scene.ask?.type === 'rush' && scene.pieces.find(({ ready }) => ready);
  const enemy = scene.pieces.find(({ side, status }) => side === 1 && status === 'standing');
  const answer = piece && enemy?.at && (await preview({ type: 'drag', piece: piece.id, to: enemy.at }));
  if (!answer || !answer.drag || !answer.action) return null;
  const at = { inches: answer.drag.to, radius: 1 };
  const cue = { at, from: base(piece), say: say`${tap} the ring, to get closer.`, keys: FROM_THE_LIST };
  return { cues: [confirming('Rush'), cue], action: answer.action };
}

const allLame = ({ scene }: Fight) =>
  !scene.pieces.some(({ side, status, crippled }) => side === 0 && status === 'standing' && !crippled);

const total = ({ die, rage, wounds, outnumbered, total }: ScrapSum) =>
  total === die && !rage
    ? dice([die])
    : say`${dice([die])}${term(rage, 'Rage')}${term(wounds, 'for wounds')}${term(outnumbered, 'for fighting again')} = ${total}`;

export default {
  scenario,
  opponent: 'stand',
  seed: 1,
  sequel: {
    scenario: 'hominids/clash',
    text: 'A full game is five a side and starts out of range. Stoke the Rage, and pick your moment to rush.',
  },

  steps: [
    {
      key: 'welcome',
      advise: ({ scene }) => ({
        title: 'Two tribes',
        rule: 'H2',
        text: say`You lead the ${who({ name: scene.sides[0].name, side: 0 })}, at the bottom. Wipe out the other lot.
          Each go has the same four phases, and you will learn them by playing one.`,
        cues: [{ at: PHASES }],
      }),
    },
    {
      key: 'enrage',
      goal: 'Rage',
      done: (story) => !!ours(story, 'rage'),
      advise(story) {
        const how = enraging(story);
        const text = say`Each go, one hominid gains a Rage token. Each token makes it throw further, run faster and
          hit harder.`;
        return how && { title: 'Get angry', rule: 'H3', text, ...how };
      },
    },
    {
      key: 'lob',
      goal: 'Lob',
      done: (story) => !!ours(story, 'lobbed'),
      async advise(story) {
        const how = await attack(story, 'Lob');
        const text = say`Roll a die and add Rage: the rock carries ${{ inches: 2 }} for each pip. The number over
          each enemy is your exact chance to hit.`;
        return how && { title: 'Lob a rock', rule: 'H4', text, ...how };
      },
    },
    {
      key: 'lobbed',
      advise(story) {
        const lob = ours(story, 'lobbed');
        if (!lob) return null;
        const [thrower, target] = [who(story.scene.pieces[lob.piece]), who(story.scene.pieces[lob.target])];
        const { die, rage, carries, fumbled } = lob.sum;
        const text = fumbled
          ? say`${thrower} rolled a ${dice([die])}, which always misses, however angry the thrower.`
          : say`${thrower} rolled ${dice([die])}${term(rage, 'Rage')}, so the rock could carry
              ${{ inches: carries }}. ${target} was ${{ inches: lob.distance }} away.`;
        return { title: lob.hit ? 'A hit!' : fumbled ? 'Butterfingers' : 'It fell short', rule: 'H4', text };
      },
    },
    {
      key: 'damage',
      goal: 'Damage',
      advise({ scene, events }) {
        const blow = events.findLast((event) => event.type === 'damaged');
        const row = blow && scene.damage[blow.row ?? -1];
        const victim = blow && scene.pieces[blow.piece];
        if (!row || !victim) return null;
        const text = say`Every hit rolls two dice for damage. ${who(victim)} got ${dice(blow.dice)}:
          ${bold(row.name)}. ${row.effect} The likeliest roll, a 7, kills outright.`;
        return { title: 'What a hit does', rule: 'H8', text, cues: [{ at: base(victim) }] };
      },
    },
    {
      key: 'rush',
      goal: 'Rush',
      done: (story) => !!ours(story, 'rushed'),
      lost: allLame,
      async advise(story) {
        const how = (await attack(story, 'Rush')) ?? (await closing(story));
        const text = say`Each hominid may move ${{ inches: 6 }}: further with Rage, less far with wounds. The pale
          shape is its reach. Run into an enemy to start a fight.`;
        return how && { title: 'Rush in', rule: 'H5', text, ...how };
      },
    },
    {
      key: 'scrap',
      goal: 'Scrap',
      done: (story) => !!ours(story, 'scrapped'),
      lost: allLame,
      async advise(story) {
        const how = await attack(story, 'Scrap');
        const text = say`Both roll a die, add Rage and take off wounds. The loser takes damage, even if he started
          it, so pick on the calm and the hurt.`;
        if (how) return { title: 'Scrap', rule: 'H6', text, ...how };

        const { events } = story;
        const thisGo = events.slice(events.findLastIndex(({ type }) => type === 'began') + 1);
        if (ours({ ...story, events: thisGo }, 'rushed')) return null;
        const approach = (await attack(story, 'Rush')) ?? (await closing(story));
        const why = say`Only a hominid that touches an enemy can scrap.`;
        return approach && { title: 'Get to grips', rule: 'H6', text: why, ...approach };
      },
    },
    {
      key: 'scrapped',
      advise(story) {
        const scrap = ours(story, 'scrapped');
        if (!scrap) return null;
        const [mine, theirs] = [story.scene.pieces[scrap.piece], story.scene.pieces[scrap.target]];
        const text = say`${who(mine)} had ${total(scrap.sums[0])}, against ${who(theirs)}’s ${total(scrap.sums[1])}.
          After the scraps your hominids back off, so the next fight takes a new rush.`;
        return {
          title: scrap.winner === scrap.piece ? 'You won that scrap' : 'You lost that scrap',
          rule: 'H7',
          text,
        };
      },
    },
    {
      key: 'fury',
      goal: 'Too angry to die',
      advise(story) {
        const { scene } = story;
        if (scene.turn < 2 && !story.isOver) return null;
        const raging = scene.pieces.find(
          ({ status, wounds, fatal_wounds: fatal }) => status === 'standing' && wounds >= fatal,
        );
        const text = raging
          ? say`${who(raging)} has ${count(raging.wounds, 'wound')}, enough to kill, and only Rage keeps him up.
              Some damage rolls strip it away, and then he drops. So spread your own Rage to the wounded.`
          : say`Three wounds kill, but never while a hominid has Rage. Some damage rolls strip it away, and then it
              drops. So spread your own Rage to the wounded.`;
        return { title: 'Too angry to die', rule: 'H9', text, cues: raging && [{ at: base(raging) }] };
      },
    },
  ],

  async meanwhile(story) {
    const { scene, preview, tap } = story;
    const attackOrEnd = async (verb: 'Lob' | 'Scrap') => (await attack(story, verb)) ?? finishing(story);
    switch (scene.ask?.type) {
      case 'enrage': {
        const text = say`Pile the Rage on one champion, or share it out.`;
        return { title: 'Your go again', rule: 'H3', text, ...enraging(story) };
      }
      case 'lob': {
        const text = say`Every hominid may lob once a go, and a miss costs nothing.`;
        return { title: 'More rocks', rule: 'H4', text, ...(await attackOrEnd('Lob')) };
      }
      case 'rush': {
        const text = say`Send in any others that you like. One who hangs back can still lob next go.`;
        return { title: 'Anyone else?', rule: 'H5', text, ...finishing(story) };
      }
      case 'knock': {
        const victim = scene.pieces[scene.ask.piece];
        const [move] = (await preview({ type: 'select', piece: scene.ask.piece }))?.moves ?? [];
        const text = say`${who(victim)} is sent flying up to ${{ inches: scene.ask.distance }}, and you say where:
          out of harm’s way, or into your best fighter.`;
        if (!move) return { title: 'Knocked!', rule: 'H8', text, ...finishing(story) };
        const at = { inches: move.to, radius: 1 };
        const cue = { at, say: say`${tap} where he lands.`, keys: FROM_THE_LIST };
        return { title: 'Knocked!', rule: 'H8', text, cues: [confirming('Knock'), cue], action: move.action };
      }
      default: {
        const text = say`Each hominid may fight every enemy that it touches, at −1 for each scrap after its first.`;
        return { title: 'More scraps', rule: 'H6', text, ...(await attackOrEnd('Scrap')) };
      }
    }
  },
} satisfies Lesson<Types>;
