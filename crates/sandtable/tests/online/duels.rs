//! A server of the test game, which has a secret and can be made to panic, inside the test's own process.

use std::sync::Arc;

use app::RuleSets;
use app::TypedRuleSet;
use engine::testing::Duel;
use folder::{Claim, DataFolder};
use serde_json::{Value, json};
use server::{Options, Server, limits};

use crate::client::Client;

pub struct Duels {
    pub local: Client,
    _runtime: tokio::runtime::Runtime,
    /// Only the maker of fixtures looks into it.
    #[allow(dead_code)]
    pub data: tempfile::TempDir,
}

impl Duels {
    pub fn start() -> Duels {
        Duels::of(
            RuleSets::new(vec![Arc::new(TypedRuleSet::<Duel>::new(Arc::default(), None))]),
            std::future::pending(),
        )
    }

    /// The same server with any games, until `stop` completes.
    pub fn of(rule_sets: RuleSets, stop: impl Future<Output = ()> + Send + 'static) -> Duels {
        let data = tempfile::tempdir().unwrap();
        let options = Options {
            host: [127, 0, 0, 1].into(),
            port: Some(0),
            public_url: None,
            site: None,
            most_games: app::limits::DEFAULT_GAMES,
            most_connections: limits::DEFAULT_CONNECTIONS,
        };
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let Ok(Claim::Ours(folder)) = DataFolder::claim(data.path()) else { panic!("the folder is new") };
        let server = runtime.block_on(Server::start(rule_sets, folder, &options)).unwrap();
        let local = Client::owner(server.url().rsplit(':').next().unwrap().parse().unwrap(), data.path());
        runtime.spawn(server.run(stop));
        Duels { local, _runtime: runtime, data }
    }
}

/// A long duel, in which `first` has no shield and the second side has one.
pub fn duel(first: &str) -> Value {
    let side = |name, shield| json!({ "name": name, "lives": 9, "shield": shield });
    json!({ "game": "duel", "sides": [side(first, false), side("Right", true)] })
}
