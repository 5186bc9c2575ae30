// Generated from the Rust types by `UPDATE_WIRE=1 cargo test --test wire`. Do not edit.

export type Act = { seat: Side, 
/**
 * The entry that this answers: `now.entry`.
 */
entry: number, 
/**
 * The game's `Action`.
 */
action: Json, 
/**
 * It comes from a shared screen, so the game does not stop for a chance that it can offer in `Reactions`.
 */
shared?: boolean, 
/**
 * Acts at the entry of one of the seat's `moments`. It implies `shared`.
 */
at?: number, };

/**
 * Lets one of two computer players make its next decision.
 */
export type Advance = { entry: number, };

/**
 * A change by the umpire's hand.
 */
export type Amend = { 
/**
 * Who asks. Only a linked game needs it.
 */
seat?: Side | null, entry: number, 
/**
 * The game's `Edit`.
 */
edit: Json, };

export type Ask = { 
/**
 * Null for a spectator.
 */
seat: Side | null, 
/**
 * The game's `Query`. The answer is its `Preview`.
 */
query: Json, 
/**
 * With no `seat`, it is asked from the shared view.
 */
shared?: boolean, 
/**
 * Asks about the entry of one of the seat's `moments`.
 */
at?: number, };

export type AskHint = { seat: Side, entry: number, };

/**
 * A battle, as the lab's form needs to know it.
 */
export type BattleCard = { 
/**
 * The rule set's key.
 */
game: string, name: string, sides: [string, string], knobs: Array<Knob>, 
/**
 * Whether armies are bought with points, so that their worth can be asked.
 */
has_points: boolean, 
/**
 * Whether its game has a model that a run can use in place of the physics.
 */
has_model: boolean, };

export type BattleGame = { id: string, 
/**
 * The caller's invitation, if it is a linked game.
 */
key: string | null, };

export type Block = { "type": "paragraph", origin: Origin, text: Text, } | { "type": "list", origin: Origin, items: Array<Text>, } | { "type": "table", head: Array<string>, rows: Array<Array<Text>>, };

export type Blunder = { side: Side, 
/**
 * What that side did, such as "showed a flank".
 */
fault: Text, chosen: Text, better: Text, };

/**
 * A new game that goes on from an entry of another.
 */
export type Branch = { entry: number, seats: [Seat, Seat], };

/**
 * A campaign that ships with a game.
 */
export type CampaignCard = { 
/**
 * Such as "campaign/two-crowns".
 */
key: string, name: string, };

/**
 * A stored campaign, as the list shows it.
 */
export type CampaignSummary = { id: string, 
/**
 * The rule set's key.
 */
game: string, progress: Progress, seats: [Seat, Seat], 
/**
 * The realm that is played by link.
 */
friend: Side | null, 
/**
 * When it was last played, in seconds since 1970.
 */
updated: number, };

export type Catalogue = { games: Array<GameCard>, };

export type Cause = { "type": "luck" } | { "type": "choice" } & Blunder;

/**
 * A key of a scenario that takes one of a few values.
 */
export type Choice = { 
/**
 * For `Ingredients.set`, such as "sides.0.faction".
 */
key: string, label: string, text: string, 
/**
 * The side that it is for, if it is for one.
 */
side: Side | null, 
/**
 * The scenario's own value. Null if it has none.
 */
value: string | boolean | null, options: Array<ChoiceOption>, };

export type ChoiceOption = { value: string | boolean, label: string, text: string, };

/**
 * Who is in a linked game, as one viewer sees it.
 */
export type Company = { you: Standing, 
/**
 * Whether the viewer owns the server, and so hands out the links.
 */
owner: boolean, 
/**
 * The first side's, then the second's. The first of a side who has no `stand_in` is its commander.
 */
players: Array<Player>, 
/**
 * How many spectators are watching now.
 */
spectators: number, 
/**
 * Who has which piece, on each side that has more than one player.
 */
pieces: Array<Holding>, proposal: Proposal | null, 
/**
 * The id of the game that follows this one. Everyone's key works there too.
 */
rematch: string | null, };

/**
 * A change is stored. `entry` is the newest, after any dice that followed.
 */
export type Confirmed = { entry: number, 
/**
 * Set in a linked game when the request is stored but waits for another player to agree.
 */
pending?: boolean, };

/**
 * How much a database holds.
 */
export type Contents = { games: number, campaigns: number, 
/**
 * On the workshop's shelf.
 */
files: number, };

/**
 * A campaign as one viewer sees it.
 */
export type Council = { summary: CampaignSummary, 
/**
 * What the next request must answer. It only goes up.
 */
step: number, 
/**
 * The realms that the caller gives orders to.
 */
yours: Array<Side>, 
/**
 * The realm that this is seen from. Null for a spectator.
 */
seat: Side | null, 
/**
 * The campaign's `WarScene`.
 */
scene: Json, 
/**
 * The game of each battle so far, the one under way included. Null where there is none that the caller can open.
 */
games: Array<BattleGame | null>, 
/**
 * For the owner of a linked campaign: the friend's link, until the friend has swapped it for a key of their own.
 */
invitation: Link | null, 
/**
 * The caller is the friend, and still uses the invitation, which `join` swaps.
 */
invited: boolean, 
/**
 * The battle that is due cannot be fought at the owner's screen until the friend agrees, since it would show
 * the friend's secrets.
 */
needs_meeting: boolean, };

export type Decree = { seat: Side, step: number, 
/**
 * The campaign's `Order`.
 */
order: Json, };

/**
 * The dice of one kind that one side has rolled, those that were later taken back included.
 */
export type DiceTally = { 
/**
 * Null for dice that were nobody's.
 */
side: Side | null, 
/**
 * How often each face came up, from 1. Its length is the die's number of faces.
 */
counts: Array<number>, rolled: number, mean: number, 
/**
 * The mean of a fair die.
 */
expected: number, 
/**
 * The mean of so many fair dice lies between these about 19 times in 20, by the normal approximation.
 */
usual: [number, number], };

/**
 * The result of the battle that is due, from a real table.
 */
export type Dispatch = { step: number, 
/**
 * The campaign's `Tidings`.
 */
tidings: Json, };

/**
 * What the game is waiting for.
 */
export type Due = { "type": "decide", side: Side, } | { "type": "roll", faces: number, side: Side | null, purpose: string, rule: RuleId, secret: boolean, } | { "type": "draw" } | { "type": "over" } & Outcome;

/**
 * Takes the friend's realm in a linked campaign, after which the invitation opens nothing.
 */
export type Enlist = { 
/**
 * A random key of your own, 32 to 64 letters and digits.
 */
key: string, };

export type Enquiry = { "type": "playtest" } | { "type": "compare", other?: Ingredients, 
/**
 * Made to the second battle alone.
 */
change?: Record<string, unknown>, } | { "type": "sweep", vary: string, } | { "type": "balance", vary: string, } | { "type": "worth" } | { "type": "ladder", players: Array<string>, };

/**
 * An exact chance or mean, as a page shows it.
 */
export type Exact = { 
/**
 * In lowest terms, such as "7/36".
 */
fraction: string, value: number, };

/**
 * A run of the lab, as it is asked for. The options are those of `sandtable playtest`.
 */
export type Experiment = { battle: Ingredients, question: Enquiry, players?: [string, string], swap?: boolean, games?: number, precision?: number, seed?: number, tosses?: Tosses, };

/**
 * Begins the battle that is due. Any game that was begun for it is set aside, and stays in the list of games.
 */
export type Fight = { step: number, way: Way, };

export type FileKind = "scenario" | "house_rules" | "army" | "game";

/**
 * A saved file, as the shelf lists it.
 */
export type FileLabel = { id: string, 
/**
 * The rule set's key.
 */
game: string, kind: FileKind, 
/**
 * The file's own `name` and `text`. Either may be empty.
 */
name: string, text: string, 
/**
 * How often it has been saved.
 */
revision: number, 
/**
 * When it was last saved, in seconds since 1970.
 */
updated: number, };

/**
 * How far the learning of a game has got.
 */
export type Fitting = { 
/**
 * The same for all battles that are played with the same judgement.
 */
key: string, 
/**
 * As a scenario's `judgement` takes it.
 */
judgement: string, round: number, rounds: number, };

/**
 * One entry of the journal, to animate: its events, and the table after them.
 */
export type Frame = { after: Still, 
/**
 * The game's `Event`s, in order.
 */
events: Array<Json>, log: Array<LogLine>, 
/**
 * Whether this entry is a draw, for which the game may have a film.
 */
drawn: boolean, 
/**
 * Set by an undo: the entry that the game went back to. Lines after that one are now undone.
 */
back_to: number | null, };

/**
 * A rule set, and what it comes with.
 */
export type GameCard = { key: string, title: string, blurb: string, designer: string, credit: string, 
/**
 * The first is the default.
 */
scenarios: Array<ScenarioCard>, 
/**
 * The computer players. The first is the default.
 */
players: Array<PlayerCard>, questions: Array<QuestionCard>, campaigns: Array<CampaignCard>, special_rules: Array<SpecialCard>, };

/**
 * The value of one option.
 */
export type Given = boolean | number | string;

/**
 * Gives a piece to a team-mate.
 */
export type HandOver = { piece: number, player: number, };

/**
 * What an order does with the first piece that it names.
 */
export type Handling = "move" | "put_back";

/**
 * The server is answering, and its database is sound.
 */
export type Health = { version: string, 
/**
 * Whether the request came from the server's owner.
 */
owner: boolean, };

/**
 * What the computer would do in a person's place.
 */
export type Hint = { 
/**
 * The game's `Action`, ready to send.
 */
action: Json, 
/**
 * The action in words.
 */
order: Text, 
/**
 * Why, in one line.
 */
reason: Text, 
/**
 * The seat's chance of winning after it, from 0 to 1. Null if there was no other choice.
 */
chance: number | null, };

export type Holding = { side: Side, piece: number, name: string, player: number, };

/**
 * What a battle is made from.
 */
export type Ingredients = { 
/**
 * The key of a built-in scenario, or the content of a scenario file as JSON.
 */
scenario: string | Record<string, unknown>, 
/**
 * The contents of house-rule files, or the keys of built-in special rules, applied in order.
 */
rules?: (string | Record<string, unknown>)[], 
/**
 * Settings as `--set` takes them, applied last.
 */
set?: Record<string, unknown>, };

/**
 * One option of a question.
 */
export type Input = { 
/**
 * As on the command line, without the dashes in front: `target-rage`.
 */
name: string, text: string, kind: InputKind, };

export type InputKind = { "kind": "count", most: number, } | { "kind": "length" } | { "kind": "flag" } | { "kind": "row", table: string, };

/**
 * The links that the viewer may hand out or keep.
 */
export type Invitations = { links: Array<Link>, 
/**
 * False if the server listens to this machine alone, so that the links work nowhere else.
 */
reachable: boolean, };

/**
 * Takes a seat, or changes its name or key.
 */
export type Join = { name?: string, 
/**
 * A random key of your own, 32 to 64 letters and digits, that takes the place of the invitation's. Without
 * one, whoever sent the invitation can play the seat too, so a game with secrets requires it.
 */
key?: string, };

/**
 * A value of one of a game's own types, kept as the text of its JSON.
 */
export type Json = unknown;

/**
 * How the browser edition's database stands.
 */
export type Keeping = { 
/**
 * False if it is only in memory, since the browser gives the page nowhere to keep it.
 */
is_kept: boolean, 
/**
 * Null if it cannot be opened, and then `trouble` says why.
 */
contents: Contents | null, trouble: string | null, 
/**
 * What the last restore replaced.
 */
earlier: Contents | null, };

export type KeyInForce = { 
/**
 * As `--set` takes it.
 */
key: string, description: string, value: Text, 
/**
 * The usual value, if this game changes it.
 */
original: Text | null, };

/**
 * One key that a study can change.
 */
export type Knob = { 
/**
 * As a change or a sweep names it.
 */
key: string, label: string, 
/**
 * The heading to list it under.
 */
group: string, text: string, 
/**
 * What it is in this battle. Null if it is not set.
 */
value: string | number | boolean | null, kind: KnobKind, };

export type KnobKind = { "type": "number", least: number | null, most: number | null, whole: boolean, inches: boolean, } | { "type": "flag" } | { "type": "choice", options: Array<string>, } | { "type": "words" };

export type Link = { 
/**
 * Null for the spectators' link.
 */
player: number | null, key: string, url: string, 
/**
 * The url as a QR code: rows of `#` for dark and `.` for light, with no margin.
 */
qr: Array<string>, };

export type LogLine = { entry: number, 
/**
 * Null for a note by the umpire, such as an undo.
 */
rule: RuleId | null, text: Text, weight: Weight, 
/**
 * It was taken back. The log only grows, so it stays, struck through.
 */
undone: boolean, 
/**
 * Set in an own-dice game on an order, which a person is to carry out on the real table.
 */
order?: boolean, 
/**
 * Set on an order that calls for more than a die or a token.
 */
handling?: Handling, };

/**
 * The friend's word that the battle that is due may be fought at the owner's screen.
 */
export type Meeting = { step: number, };

/**
 * Where a game has got to.
 */
export type Moment = { 
/**
 * From 1, and 0 before the first turn. At the end, the last turn that was begun.
 */
turn: number, 
/**
 * Whose go it is, which is not always who is to decide.
 */
go: Side | null, 
/**
 * The phase as players name it, such as "Lob".
 */
phase: string, };

export type NamedPlayer = { name: string, side: Side, 
/**
 * The game is waiting for this player.
 */
awaited: boolean, };

/**
 * The named players at one screen. A player is known by a place in `players`.
 */
export type NamedPlayers = { 
/**
 * The first side's, then the second's.
 */
players: Array<NamedPlayer>, 
/**
 * Who has which piece, on each side that has more than one player.
 */
pieces: Array<Holding>, };

export type NewCampaign = { 
/**
 * Its `scenario` is the key of a built-in campaign, or the content of a campaign file.
 */
campaign: Ingredients, seats: [Seat, Seat], 
/**
 * Makes the dice of the war and of its battles repeatable.
 */
seed?: number, 
/**
 * Makes it a linked campaign: this realm is a friend's, and the other is the owner's.
 */
friend?: Side | null, };

export type NewGame = { battle: Ingredients, seats: [Seat, Seat], 
/**
 * Makes the dice repeatable. Without it they cannot be guessed.
 */
seed?: number, 
/**
 * Makes it a linked game: the names of each side's players, one to four, and none for the computer's side.
 */
teams?: [Array<string>, Array<string>], 
/**
 * Names the players of a game at one screen, in the same way, and deals the pieces among them.
 */
players?: [Array<string>, Array<string>], 
/**
 * Makes it a game on a real table: it waits for each die to be typed in, and logs the computer's orders.
 */
own_dice?: boolean, };

export type NewOrders = { seat: Side, 
/**
 * The game's `Orders`.
 */
orders: Json, };

/**
 * A message on a game's WebSocket.
 */
export type Notice = { "type": "update", update: Update, } | { "type": "problem", problem: Problem, } | { "type": "company", company: Company, } | { "type": "chat", remarks: Array<Remark>, } | { "type": "pointing", player: number, pointing: Pointing, };

/**
 * One of a game's questions, as `sandtable odds` takes it.
 */
export type OddsQuery = { 
/**
 * Only its rules count. A game's key alone will do for the scenario.
 */
battle: Ingredients, question: string, 
/**
 * A row that is not given is the first for which the question can be answered.
 */
options: { [key in string]: Given }, 
/**
 * How the plots show lengths, if not in inches.
 */
ruler?: Ruler, };

/**
 * A battle as it would begin.
 */
export type Opening = { 
/**
 * Its choices take in the rows that house rules add. Its `key` is empty unless it is built in.
 */
card: ScenarioCard, 
/**
 * The game's `Scene`, as a spectator would see it before any die is rolled.
 */
scene: Json, 
/**
 * A list of the game's `Terrain`.
 */
terrain: Json, pictures: Pictures, };

/**
 * Whose word a statement is.
 */
export type Origin = "designer" | "ruling" | "ours";

/**
 * How a game ended.
 */
export type Outcome = { 
/**
 * Null for a draw.
 */
winner: Side | null, 
/**
 * A short label, such as "Enemy wiped out".
 */
way: string, rule: RuleId, 
/**
 * Turns begun.
 */
turns: number, 
/**
 * Who won and why, in a sentence.
 */
text: Text, };

/**
 * The games on the shelf, and those that a new one can begin from.
 */
export type OwnGames = { games: Array<GameCard>, starters: Array<SpecialCard>, 
/**
 * The computer players of any such game.
 */
players: Array<PlayerCard>, };

/**
 * Something to share: as a link if it can be one, and always as a file.
 */
export type Parcel = { link: string | null, why_not: WhyNoLink | null, 
/**
 * Of the file.
 */
name: string, text: string, };

/**
 * A picture as a file holds it.
 */
export type Picture = { address: string, };

/**
 * Each is a PNG, a JPEG or a WebP, under the name of a piece, of a kind of piece, or `table`. A kind with `_2` after it is the second side's.
 */
export type Pictures = Record<string, string>;

export type Player = { name: string, side: Side, joined: boolean, 
/**
 * Has the game open now.
 */
present: boolean, 
/**
 * The game is waiting for this player.
 */
awaited: boolean, 
/**
 * Has asked for something that is the whole side's to do, such as ending the phase, and waits for the team.
 */
ready: boolean, 
/**
 * The team-mate who has this player's pieces, while the player is out of the game.
 */
stand_in: number | null, };

export type PlayerCard = { name: string, text: string, };

/**
 * Points at a place on the table, in inches.
 */
export type Pointing = { at: [number, number], 
/**
 * For the player's own side only.
 */
team?: boolean, };

/**
 * Asks the computer to go on learning a game of one's own.
 */
export type Practise = { battle: Ingredients, 
/**
 * What it has learned so far, or nothing.
 */
judgement: string, rounds: number, };

/**
 * Why a request failed. Nothing has changed.
 */
export type Problem = { kind: ProblemKind, 
/**
 * The cause, in plain words.
 */
error: string, 
/**
 * For a refusal: the same words with their lengths and names marked, and the rule.
 */
text: Text | null, rule: RuleId | null, 
/**
 * For a bad file: what to do about it, and the keys that lead to the cause.
 */
help: string | null, path: string | null, 
/**
 * For a mistake in a rules file: where in its text it begins and ends, in UTF-16 units.
 */
span?: [number, number], };

export type ProblemKind = "malformed" | "forbidden" | "not_found" | "stale" | "not_due" | "refused" | "too_large" | "busy" | "storage" | "fault";

/**
 * How far a campaign has got.
 */
export type Progress = { name: string, realms: [string, string], fought: number, 
/**
 * The agreed number of battles.
 */
battles: number, over: boolean, 
/**
 * Null for a draw, and until it is over.
 */
winner: Side | null, };

/**
 * Something that waits for another player's consent. It lapses when the game moves on.
 */
export type Proposal = { 
/**
 * For the `Reply`.
 */
number: number, kind: ProposalKind, by: number, 
/**
 * Any one of these may answer. The player who asked may withdraw it, by declining.
 */
deciders: Array<number>, 
/**
 * What is asked, in a sentence or two.
 */
text: Text, 
/**
 * The game's `Edit`, if that is what is asked and it gives away no secret.
 */
edit?: Json, };

export type ProposalKind = "take_back" | "edit" | "resign" | "rematch";

/**
 * A question that has exact odds.
 */
export type QuestionCard = { name: string, text: string, inputs: Array<Input>, 
/**
 * The name and the meaning of each field of the answer.
 */
fields: Array<[string, string]>, };

/**
 * In the shared view: chances to play a secret that are on offer beside what is due. They depend on no secret.
 */
export type Reactions = { sides: Array<Side>, 
/**
 * The game's `Scene` at the dice that carrying on would roll, if that would pass any of the chances.
 */
coming: Json | null, };

export type Received = { 
/**
 * A whole link, or what follows its `#`.
 */
link: string, };

export type Reckoning = { 
/**
 * As they were given, with any rows filled in.
 */
options: { [key in string]: Given }, 
/**
 * The key and name of each row that an option can take, by option.
 */
rows: { [key in string]: Array<[string, string]> }, 
/**
 * One for each field of the question, or none if it is impossible.
 */
answers: Array<Exact>, 
/**
 * Why it is impossible.
 */
impossible: string | null, 
/**
 * How the answers go with each option, as pieces of HTML for `/api/lab/report.css`.
 */
parts: Array<string>, };

export type Rehearsal = { 
/**
 * To begin a new game from.
 */
scenario: Record<string, unknown>, 
/**
 * The side to play.
 */
side: Side, 
/**
 * If not, the rule made no difference to the games that were tried, and this is the start of the battle.
 */
matters: boolean, };

/**
 * Asks for a position in which a special rule is about to matter.
 */
export type Rehearse = { battle: Ingredients, 
/**
 * Its key in the battle's `rules.special`.
 */
rule: string, };

/**
 * Frees a seat, or shuts out the spectators, and makes a new link. The old ones stop working.
 */
export type Reinvite = { 
/**
 * Null for the spectators' link.
 */
player: number | null, };

/**
 * A line of chat.
 */
export type Remark = { 
/**
 * They go up, from 1.
 */
number: number, 
/**
 * Null for a note by the umpire.
 */
name: string | null, 
/**
 * The speaker's side, or the team that a note is for. Otherwise null.
 */
side: Side | null, words: string, team: boolean, 
/**
 * In seconds since 1970.
 */
time: number, 
/**
 * The `number` of a proposal, if this note tells why it came to nothing.
 */
dropped?: number, };

export type Rematch = { 
/**
 * Whether the players change sides.
 */
swap?: boolean, };

/**
 * All that it takes to play one game of a study again.
 */
export type Replay = { 
/**
 * The content of a scenario file.
 */
scenario: Record<string, unknown>, 
/**
 * Of the first and the second side.
 */
players: [string, string], 
/**
 * In decimal digits, since it may be too great for a number in JavaScript.
 */
seed: string, number: number, tosses?: Tosses, };

export type Reply = { 
/**
 * The proposal's `number`.
 */
proposal: number, accept: boolean, };

export type Resign = { seat: Side, };

export type Review = { points: Array<ReviewPoint>, 
/**
 * The largest swings, in the order in which they happened.
 */
turning_points: Array<TurningPoint>, 
/**
 * What the dice and tosses added, in all, to the first side's chance. It is negative if they favoured the second.
 */
luck: number, 
/**
 * What each side's choices cost it in all, against the best that a search finds from the same view.
 */
mistakes: [number, number], 
/**
 * The choices and runs of dice that were left out, in a game too large to go over in full. The totals are
 * only of those that have a point.
 */
unjudged: number, };

/**
 * The game after one decision, or one run of dice.
 */
export type ReviewPoint = { entry: number, turn: number, 
/**
 * The first side's chance of winning, from 0 to 1, with a draw as a half.
 */
chance: number, 
/**
 * The running totals of `Review.luck` and `Review.mistakes`.
 */
luck: number, mistakes: [number, number], };

/**
 * New content for a saved file.
 */
export type Rewrite = { 
/**
 * The revision that it replaces. If the file has been saved since, the answer is `stale`.
 */
revision: number, content: Record<string, unknown>, };

/**
 * Answers the die that is due in an own-dice game.
 */
export type Rolled = { entry: number, 
/**
 * What the real die showed. Without it, the program rolls.
 */
face?: number, 
/**
 * The program also rolls any dice that follow, until someone has to decide.
 */
rest?: boolean, 
/**
 * As in `Act`.
 */
shared?: boolean, };

/**
 * A numbered rule, such as "H4".
 */
export type RuleId = string;

export type Rulebook = { title: string, credit: string, sections: Array<Section>, };

/**
 * An inch of the rules is `per_inch` of `unit`.
 */
export type Ruler = { unit: string, per_inch: number, };

/**
 * What a form needs in order to show a file's rules, when special rules may have added to them.
 */
export type RulesForm = { 
/**
 * The JSON Schema of `rules`, with the numbers of each of its special rules.
 */
schema: Record<string, unknown>, 
/**
 * The rules as they would be if the file did no more than name those special rules, or give their texts.
 */
usual: Record<string, unknown>, };

/**
 * A run of the lab, as it stands.
 */
export type Run = { id: string, state: RunState, 
/**
 * Why it failed, if it did.
 */
error: string | null, 
/**
 * The part of the work that is under way, which `played` and `planned` count the games of.
 */
doing: string, played: number, planned: number, title: string, 
/**
 * The first finding so far.
 */
headline: string, 
/**
 * The report so far, as pieces of HTML for `/api/lab/report.css`. Empty in a list of runs.
 */
parts: Array<string>, };

export type RunState = "running" | "done" | "stopped" | "failed";

export type SavedFile = { label: FileLabel, content: Record<string, unknown>, };

export type Say = { words: string, 
/**
 * For the speaker's own side only.
 */
team?: boolean, 
/**
 * What a spectator goes by.
 */
name?: string, };

export type ScenarioCard = { 
/**
 * Such as "hominids/clash".
 */
key: string, name: string, text: string, sides: [string, string], 
/**
 * What the new-game screen offers to change.
 */
choices: Array<Choice>, };

/**
 * Who plays a side.
 */
export type Seat = { "kind": "person", } | { "kind": "computer", player: string, };

/**
 * One numbered rule.
 */
export type Section = { 
/**
 * The part of the book that it is in.
 */
part: string, id: RuleId, title: string, blocks: Array<Block>, 
/**
 * The house-rule keys of this rule. A table's cells are here only when changed.
 */
keys: Array<KeyInForce>, };

/**
 * What a link holds. It has been checked, and not stored.
 */
export type Shared = { kind: SharedKind, 
/**
 * The rule set's key.
 */
game: string, name: string, text: string, 
/**
 * If it is a file, its content, and the same as text.
 */
content: Record<string, unknown> | null, file: string | null, };

export type SharedKind = "scenario" | "house_rules" | "army" | "special_rule" | "campaign" | "own_game" | "game" | "example";

/**
 * One of the two sides, in file order: 0 or 1.
 *
 * ```
 * # use engine::Side;
 * let rage = [2, 5];
 * assert_eq!(rage[!Side::First], 5);
 * ```
 */
export type Side = 0 | 1;

/**
 * All that a viewer needs in order to sit down at a game.
 */
export type Sitting = { summary: Summary, 
/**
 * The seat that this is seen from. Null for a spectator.
 */
seat: Side | null, 
/**
 * Whether the game hides anything from a side.
 */
has_secrets: boolean, 
/**
 * A list of the game's `Terrain`. It never changes, and is in no scene.
 */
terrain: Json, 
/**
 * The addresses of the user's own pictures: `table`, and those that a scene's pieces name.
 */
pictures: Pictures, 
/**
 * The seat's standing orders, as the game's `Orders`.
 */
orders: Json | null, log: Array<LogLine>, 
/**
 * The entries to stop at when stepping through the game.
 */
steps: Array<number>, now: Still, undo: Undo | null, 
/**
 * In the shared view: both sides' standing orders.
 */
both_orders?: [Json, Json], reactions?: Reactions, 
/**
 * With both `seat` and `shared`: the table at each chance that the seat is offered in `reactions`.
 */
moments?: Array<Still>, 
/**
 * Who is in it, if it is played at one screen and they have names.
 */
named?: NamedPlayers, 
/**
 * Who is in it, if it is a linked game.
 */
company?: Company, };

/**
 * A position, as a scenario that starts there.
 */
export type Snapshot = { 
/**
 * The entry that it is of: earlier than the one asked for, if a roll or a reply was pending there.
 */
entry: number, scenario: Record<string, unknown>, 
/**
 * The same, as the text of a scenario file.
 */
toml: string, };

/**
 * A piece of a sentence.
 */
export type Span = string | { inches: number, } | { name: string, side: Side | null, } | { die: number, faces: number, };

/**
 * A special rule that ships with a game, or a starter.
 */
export type SpecialCard = { 
/**
 * Such as "special/cannibals".
 */
key: string, name: string, text: string, };

/**
 * Has a team-mate play for someone who is leaving, or is away.
 */
export type StandIn = { player: number, 
/**
 * Null brings `player` back into the game.
 */
by: number | null, };

/**
 * What a key makes of its bearer. Only a `player` sees more than a spectator.
 */
export type Standing = { "type": "player", player: number, } | { "type": "invited", player: number, } | { "type": "late", player: number, } | { "type": "spectator" };

/**
 * The table as it stood after one entry of the journal.
 */
export type Still = { entry: number, moment: Moment, due: Due, prompt: Text, 
/**
 * The game's `Scene`.
 */
scene: Json, };

/**
 * A stored game, as the list of games shows it.
 */
export type Summary = { id: string, 
/**
 * The rule set's key.
 */
game: string, 
/**
 * The scenario's name.
 */
name: string, sides: [string, string], seats: [Seat, Seat], turn: number, outcome: Outcome | null, 
/**
 * When it was last played, in seconds since 1970.
 */
updated: number, 
/**
 * The players' names, if it is a linked game.
 */
teams?: [Array<string>, Array<string>], own_dice?: boolean, 
/**
 * In an own-dice game, the entry at which its table is first set out: where it was begun, reopened or branched.
 */
set_out_at?: number, 
/**
 * It is a battle on a real table that is only tracked, with no map.
 */
mapless?: boolean, 
/**
 * The id of the campaign that it was begun for.
 */
campaign?: string, 
/**
 * Its campaign has taken its result, so it can no longer be undone.
 */
counted?: boolean, };

export type TakeBack = { seat: Side, entry: number, };

/**
 * A sentence or two.
 */
export type Text = Array<Span>;

export type Tosses = "physical" | "fitted";

export type TurningPoint = { 
/**
 * The first and last entries of what happened.
 */
from: number, entry: number, turn: number, 
/**
 * The change in the first side's chance.
 */
swing: number, cause: Cause, };

/**
 * An undo that is possible now.
 */
export type Undo = { 
/**
 * The entry that it would go back to.
 */
to: number, 
/**
 * False if it would take back a die, a revealed secret or the other side's choice.
 */
fair: boolean, };

/**
 * What has happened since the entry that a viewer last saw.
 */
export type Update = { 
/**
 * To animate in order. Entries with nothing to show have no frame.
 */
frames: Array<Frame>, 
/**
 * The last entry that `frames` covers. If it is less than `now.entry`, more is to come.
 */
through: number, now: Still, undo: Undo | null, reactions?: Reactions, named?: NamedPlayers, };

export type Way = "screen" | "own_dice" | "tracker" | "computer";

/**
 * How much a line of the log matters.
 */
export type Weight = "heading" | "plain" | "major";

export type WhyNoLink = "no_site" | "too_long" | "secret";

export type WordEntry = { name: string, 
/**
 * The names of what it is given.
 */
takes: Array<string>, 
/**
 * How many of those, from the first, cannot be left out.
 */
needs: number, 
/**
 * Such as "a length".
 */
gives: string | null, text: string, };

/**
 * Words that are used alike.
 */
export type WordGroup = { title: string, 
/**
 * How they are used.
 */
text: string, 
/**
 * The words that a line begins with when it names one of these, such as `change`. Empty for values and verbs.
 */
after: Array<string>, entries: Array<WordEntry>, };
