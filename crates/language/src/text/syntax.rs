//! What a rules file says, before any name in it is looked up.

use engine::Dice;

use crate::mistake::Span;

#[derive(Clone, Debug)]
pub struct Name {
    /// In small letters.
    pub text: String,
    pub typed: String,
    pub span: Span,
}

impl Name {
    /// One that the parser supplies, for what was typed at `span`.
    pub fn implied(text: &str, span: &Span) -> Name {
        Name { text: text.to_owned(), typed: text.to_owned(), span: span.clone() }
    }
}

/// A line at the margin, with its block.
#[derive(Clone, Debug)]
pub enum Declaration {
    Number {
        name: Name,
        value: Constant,
        range: Option<[Constant; 2]>,
    },
    /// A counter, or a mark, which starts as `no`.
    Counter {
        name: Name,
        start: Constant,
        holder: Option<Name>,
        lasts: Option<Period>,
        is_shown: bool,
    },
    /// A counter whose value a side chooses unseen.
    Secret {
        name: Name,
        options: Secrets,
        holder: Option<Name>,
        lasts: Option<Period>,
    },
    /// A die with these faces, or a deck of these cards.
    Lot {
        name: Name,
        items: Vec<Constant>,
        is_deck: bool,
    },
    Column {
        name: Name,
        table: Name,
        usual: Constant,
        cells: Vec<(Name, Constant)>,
    },
    Row {
        name: Name,
        table: Name,
        cells: Vec<(Name, Constant)>,
    },
    /// A house rule.
    Set {
        path: Vec<Name>,
        value: Constant,
    },
    Phase {
        name: Name,
        after: Name,
    },
    Action {
        name: Name,
        choices: Vec<Choice>,
        /// One at least.
        openings: Vec<Name>,
        usage: Usage,
        /// The card that is played in order to take it.
        card: Option<Name>,
        body: Vec<Statement>,
    },
    /// Something that other rules can do, follow or replace.
    Step {
        name: Name,
        takes: Vec<Parameter>,
        body: Vec<Statement>,
    },
    /// Something that other rules can read or change. It starts as `first`, which the body may alter.
    Value {
        name: Name,
        takes: Vec<Parameter>,
        first: Expression,
        body: Vec<Statement>,
    },
    /// What each side's secret hand is dealt from.
    Cards(Vec<Constant>),
    Hook {
        kind: Hook,
        on: Name,
        body: Vec<Statement>,
    },
}

/// What a secret may be.
#[derive(Clone, Debug)]
pub enum Secrets {
    Words(Vec<Name>),
    /// The least and the greatest.
    Numbers([Constant; 2]),
}

/// A name, and the name of its type.
pub type Parameter = [Name; 2];

/// How often a piece may take an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    UsesItUp,
    OnceAPhase,
    Freely,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    Before,
    After,
    Instead,
    Change,
}

/// A stretch of play, the shortest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Period {
    Phase,
    Go,
    Turn,
}

#[derive(Clone, Debug)]
pub struct Constant {
    pub literal: Literal,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    Truth(bool),
    Number(f64),
    Length(f64),
    Dice(Dice),
    Word(String),
    Text(String),
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub deed: Deed,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Deed {
    Let(Name, Expression),
    Assign(Expression, Option<Operator>, Expression),
    If(Expression, Vec<Statement>, Vec<Statement>),
    Each(Name, Box<Pieces>, Vec<Statement>),
    EachSide(Name, Vec<Statement>),
    While(Expression, Vec<Statement>),
    Repeat(Expression, Vec<Statement>),
    Require(Expression, Option<Phrase>),
    Say(Phrase),
    Odds(String),
    Choose {
        choice: Box<Choice>,
        by: Option<Expression>,
        asking: Option<Phrase>,
        may_decline: bool,
    },
    /// "seal us.bid where bid <= us.gold".
    Seal {
        secret: Expression,
        condition: Option<Box<Expression>>,
        asking: Option<Phrase>,
    },
    Do(Name, Vec<Expression>),
    /// A phase, for a side or one piece, with so many actions for each piece.
    Play {
        phase: Name,
        who: Option<Box<Expression>>,
        actions: Option<Box<Expression>>,
    },
    GiveGo(Expression),
    EachGo(Vec<Statement>),
    AsUsual,
    Stop,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub name: Name,
    pub among: Among,
    pub condition: Option<Expression>,
}

#[derive(Clone, Debug)]
pub enum Among {
    Pieces(Box<Pieces>),
    /// Within a length of somewhere, or anywhere on the table.
    Places(Option<Box<[Expression; 2]>>),
    Words(Vec<Name>),
    Numbers(Box<[Expression; 2]>),
    Moves(Box<Move>),
}

/// "move of victim up to 6″ keeping 1″ turning 90".
#[derive(Clone, Debug)]
pub struct Move {
    pub mover: Option<Expression>,
    pub reach: Expression,
    pub keeping: Option<Expression>,
    pub turning: Option<Expression>,
}

/// "fallen enemy of eater within 1″ where …".
#[derive(Clone, Debug)]
pub struct Pieces {
    pub adjectives: Vec<Name>,
    /// In the singular.
    pub noun: Name,
    pub of: Option<Expression>,
    pub within: Option<Expression>,
    /// What distances are measured from, if not `of`.
    pub from: Option<Expression>,
    pub condition: Option<Expression>,
}

#[derive(Clone, Debug)]
pub struct Expression {
    pub form: Form,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Form {
    Literal(Literal),
    /// A name alone, `f(x, y)` or `x.f`.
    Name(Name, Vec<Expression>),
    Not(Box<Expression>),
    Binary(Operator, Box<[Expression; 2]>),
    And(Box<[Expression; 2]>),
    Or(Box<[Expression; 2]>),
    If(Box<[Expression; 3]>),
    /// The first is within the second of the third.
    Within(Box<[Expression; 3]>),
    Roll(Box<Expression>, Option<Phrase>),
    Draw(Name),
    /// How many of so many of a die reach a score.
    Pool(Box<[Expression; 3]>, Option<Phrase>),
    /// To say yes may take a card.
    Ask(Option<Box<Expression>>, Phrase, Option<Name>),
    Search(Search, Name, Box<Pieces>),
    /// Of a value, over some pieces.
    Sum(Box<Expression>, Name, Box<Pieces>),
    /// The first is one of the rest.
    Among(Vec<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    Count,
    Any,
    Nearest,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Equals,
    Differs,
    Less,
    AtMost,
    More,
    AtLeast,
}

/// A text with values in braces. There is one more run of words than there are holes.
#[derive(Clone, Debug)]
pub struct Phrase {
    pub words: Vec<String>,
    pub holes: Vec<Expression>,
    pub span: Span,
}
