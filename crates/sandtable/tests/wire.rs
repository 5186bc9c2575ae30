//! The web client's types are generated from the Rust ones. `UPDATE_WIRE=1 cargo test --test wire` rewrites them.

use std::{
    any::TypeId,
    collections::{BTreeMap, HashSet},
    fs,
    path::Path,
};

use app::protocol::*;
use engine::Complete;
use ts_rs::{Config, TS, TypeVisitor};

/// The declarations of some types and of all that they mention, by name.
#[derive(Default)]
struct Declarations {
    visited: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

fn config() -> Config {
    Config::new().with_large_int("number")
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.visited.insert(TypeId::of::<T>()) {
            return;
        }
        if T::output_path().is_some() {
            let (name, declaration) = (T::ident(&config()), T::decl(&config()));
            let declaration = format!("{}export {declaration}\n", T::docs().unwrap_or_default());
            let earlier = self.by_name.insert(name.clone(), declaration.clone());
            assert!(earlier.is_none_or(|earlier| earlier == declaration), "two types are called {name}");
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

impl Declarations {
    /// Adds a type under the name of its role, such as `Scene`.
    fn role<T: TS + 'static>(&mut self, role: &str) {
        self.visit::<T>();
        if T::name(&config()) != role {
            let alias = format!("export type {role} = {};\n", T::name(&config()));
            assert!(self.by_name.insert(role.to_owned(), alias).is_none(), "another type is called {role}");
        }
    }
}

fn protocol() -> Declarations {
    let mut types = Declarations::default();
    types.visit::<(Catalogue, NewGame, Branch, Summary, Sitting, Notice)>();
    types.visit::<(Act, TakeBack, Advance, Ask, NewOrders, Confirmed)>();
    types.visit::<(AskHint, Hint, players::Review)>();
    types.visit::<(Resign, Rolled, Amend, Snapshot, Health, umpire::wire::DiceTally)>();
    types.visit::<(Invitations, Reinvite, Join, HandOver, StandIn, Rematch, Reply, Say)>();
    types.visit::<(BattleCard, Experiment, Run, OddsQuery, Reckoning, lab::Replay)>();
    types
        .visit::<(Opening, SavedFile, Rewrite, RulesForm, Rehearse, Rehearsal, language::reference::Group)>();
    types.visit::<(NewCampaign, Council, Decree, Fight, Dispatch, Enlist, Meeting)>();
    types.visit::<(Parcel, Received, Shared, Keeping)>();
    types.visit::<(OwnGames, Practise, Fitting, Picture)>();
    types.visit::<(engine::rulebook::Rulebook, engine::odds::Exact)>();
    types
}

/// What every game's scenes and previews have, with no game's own part.
fn tabletop() -> Declarations {
    use tabletop::*;
    type N = Nothing;
    let mut types = Declarations::default();
    types.visit::<(Scene<N, N, N, N, N, N>, Query<N, N, N>, Preview<N, N, N, N>)>();
    types.visit::<(Entry<N>, Feature<N>, Pose)>();
    types
}

fn game<G: Complete<Definition = ()>>() -> (&'static str, Declarations) {
    (&G::about(&()).key, types_of::<G>())
}

fn types_of<G: Complete>() -> Declarations {
    let mut types = Declarations::default();
    types.role::<G::Scene>("Scene");
    types.role::<G::Action>("Action");
    types.role::<G::Event>("Event");
    types.role::<G::Query>("Query");
    types.role::<G::Preview>("Preview");
    types.role::<G::Terrain>("Terrain");
    types.role::<G::Entry>("Entry");
    types.role::<G::Film>("Film");
    types.role::<G::Orders>("Orders");
    types.role::<G::Edit>("Edit");
    types
}

fn campaign() -> Declarations {
    let mut types = Declarations::default();
    types.visit::<(campaign::Scene, campaign::Order, campaign::Tidings)>();
    types
}

/// A module that imports what the `others` declare, and declares the rest.
fn module(Declarations { by_name: mut own, .. }: Declarations, others: &[(&str, &Declarations)]) -> String {
    let mut imported = Vec::new();
    for (file, other) in others {
        let shared = own.extract_if(.., |name, declaration| other.by_name.get(name) == Some(declaration));
        imported.push((file, shared.map(|(name, _)| name).collect::<Vec<_>>()));
    }
    let body = own.into_values().collect::<Vec<_>>().join("\n");
    let is_used = |name: &String| body.split(|c: char| !c.is_alphanumeric()).any(|word| word == name);
    let import = |(file, names): (&&str, Vec<String>)| {
        let names: Vec<String> = names.into_iter().filter(is_used).collect();
        format!("import type {{ {} }} from './{file}';\n", names.join(", "))
    };
    let imports: String = imported.into_iter().map(import).collect();
    format!("{imports}{}{body}", if others.is_empty() { "" } else { "\n" })
}

#[test]
fn the_web_client_has_the_types_that_the_server_sends() {
    let (shared, table, (_, battles)) = (protocol(), tabletop(), game::<fantasy::Fantasy>());
    let common = [("protocol", &shared), ("tabletop", &table)];
    let games = games::for_every_game!(game).map(|(name, types)| (name, module(types, &common)));
    let others = [
        ("protocol", module(protocol(), &[])),
        ("tabletop", module(tabletop(), &common[..1])),
        ("homebrew", module(types_of::<homebrew::Homebrew>(), &common)),
        ("campaign", module(campaign(), &[common[0], common[1], ("fantasy", &battles)])),
    ];
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src/wire");
    for (name, types) in games.into_iter().chain(others) {
        let path = folder.join(format!("{name}.ts"));
        let fresh = format!(
            "// Generated from the Rust types by `UPDATE_WIRE=1 cargo test --test wire`. Do not edit.\n\n{types}"
        );
        let is_current = fs::read_to_string(&path).is_ok_and(|file| file == fresh);
        if !is_current && std::env::var_os("UPDATE_WIRE").is_some() {
            fs::create_dir_all(&folder).and_then(|()| fs::write(&path, fresh)).unwrap();
        } else {
            assert!(is_current, "{name}.ts is out of date: run `UPDATE_WIRE=1 cargo test --test wire`");
        }
    }
}
