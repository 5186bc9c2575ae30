//! F20, a claim at a time.

use campaign::{Aftermath, Campaign, CampaignFile, Fortune, Order, ProvinceId, Refusal, Stage, Tidings, War};
use engine::Side::{First, Second};
use engine::house_rules::{schema_of, to_json};
use engine::{Game, Side, Stream, Streams, Viewer, play_out, text};
use fantasy::{Drill, Fantasy};
use files::{File, Recipe, Shape};
use umpire::Seed;

/// Four provinces in a row: Home, Marches, Border and Keep.
const ROW: &str = r#"
game = "fantasy"
battles = 3

[[realms]]
name = "South"
capital = "Home"
provinces = ["marches"]
budget = 10
treasury = 4
commanders = ["Ada", "Bea", "Cyn"]
units = [{ name = "Lances", troop = "knights", commander = "Ada", scrolls = ["ward"] }, { troop = "levies" }]

[[realms]]
name = "North"
capital = "Keep"
provinces = ["Border"]
budget = 10
units = [{ name = "Shields", troop = "shieldwall", commander = "Orm" }, { name = "Wolves", troop = "warband" }]

[[provinces]]
name = "Home"
at = [0, 0]
income = 2
links = ["Marches"]

[[provinces]]
name = "Marches"
at = [0, 1]
income = 1
links = ["Border"]

[[provinces]]
name = "Border"
at = [0, 2]
income = 3
links = ["Keep"]
terrain = [{ kind = "hill", outline = [[10, 10], [20, 10], [15, 20]] }]

[[provinces]]
name = "Keep"
at = [0, 3]
income = 2
"#;

const HOME: ProvinceId = ProvinceId::new(0);
const MARCHES: ProvinceId = ProvinceId::new(1);
const BORDER: ProvinceId = ProvinceId::new(2);
const KEEP: ProvinceId = ProvinceId::new(3);

fn campaign(toml: &str, settings: &[&str]) -> Result<Campaign, files::FileError> {
    let shape = Shape { schema: schema_of::<CampaignFile>(), ..Shape::of::<Fantasy>(&()) };
    let settings = settings.iter().map(|setting| setting.parse().unwrap()).collect();
    Recipe { settings, ..Recipe::of(File::parse("war.toml", toml)?) }.make(&shape, Campaign::set_up)
}

fn war(settings: &[&str]) -> War {
    War::begin(campaign(ROW, settings).unwrap(), Seed::numbered(1))
}

fn hire(troop: &str) -> Order {
    Order::Hire { troop: troop.into() }
}

trait Script {
    fn attack(&mut self, province: ProvinceId) -> &mut Self;
    fn orders(&mut self, orders: &[Order]) -> &mut Self;
    fn refusal(&mut self, order: Order) -> Refusal;
    /// Both realms march if they have not, and the named units rout.
    fn result(&mut self, winner: impl Into<Option<Side>>, routed: &[&str]) -> &mut Self;
    fn names(&self, side: Side) -> Vec<String>;
}

impl Script for War {
    #[track_caller]
    fn attack(&mut self, province: ProvinceId) -> &mut Self {
        self.orders(&[Order::Attack { province }])
    }

    #[track_caller]
    fn orders(&mut self, orders: &[Order]) -> &mut Self {
        for order in orders {
            self.order(self.state().stage.decider().unwrap(), order).unwrap();
        }
        self
    }

    #[track_caller]
    fn refusal(&mut self, order: Order) -> Refusal {
        let before = self.state().clone();
        let refusal = self.order(before.stage.decider().unwrap(), &order).unwrap_err();
        assert_eq!(*self.state(), before);
        refusal
    }

    #[track_caller]
    fn result(&mut self, winner: impl Into<Option<Side>>, routed: &[&str]) -> &mut Self {
        while self.battle().is_none() {
            self.orders(&[Order::March]);
        }
        let fortune = |name: String| Fortune { routed: routed.contains(&name.as_str()), scrolls: None };
        let units = Side::BOTH.map(|side| self.names(side).into_iter().map(fortune).collect());
        self.conclude(self.hear(&Tidings { winner: winner.into(), units }).unwrap()).unwrap();
        self
    }

    fn names(&self, side: Side) -> Vec<String> {
        self.state().realms[side].units.iter().map(|unit| unit.name.clone()).collect()
    }
}

#[test]
fn a_realm_attacks_only_a_province_next_to_its_own() {
    let mut war = war(&[]);
    assert_eq!(war.refusal(Order::Attack { province: KEEP }), Refusal::OutOfReach("Keep".into()));
    assert_eq!(war.refusal(Order::Attack { province: HOME }), Refusal::OwnProvince("Home".into()));
    assert_eq!(war.refusal(Order::Attack { province: ProvinceId::new(9) }), Refusal::NoSuchProvince);
    assert_eq!(war.order(Second, &Order::Attack { province: MARCHES }), Err(Refusal::OtherRealm));
    let battle = war.attack(BORDER).orders(&[Order::March, Order::March]).battle().unwrap();
    assert_eq!((battle.name.as_str(), battle.terrain.len()), ("The battle of Border", 1));
}

#[test]
fn f20_the_winner_holds_the_province_collects_its_income_and_attacks_next() {
    let mut war = war(&[]);
    let state = war.attack(BORDER).result(First, &[]).state();
    assert_eq!((state.holders[2], state.stage), (Some(First), Stage::Attack { side: First }));
    assert_eq!(state.realms.each_ref().map(|realm| realm.treasury), [4 + 6, 2]);
}

#[test]
fn after_a_defeat_or_a_draw_the_defender_keeps_the_province_and_attacks_next() {
    for winner in [Some(Second), None] {
        let mut war = war(&[]);
        let state = war.attack(BORDER).result(winner, &[]).state();
        assert_eq!((state.holders[2], state.stage), (Some(Second), Stage::Attack { side: Second }));
    }
}

#[test]
fn taking_the_capital_wins_at_once() {
    let mut war = war(&[]);
    war.attack(BORDER).result(First, &[]).attack(KEEP).result(First, &[]);
    assert_eq!(war.state().stage, Stage::Over { winner: Some(First) });
    assert_eq!(war.scene(Viewer::Spectator).prompt.to_string(), "South won the war by taking Keep.");
}

#[test]
fn after_the_agreed_battles_more_provinces_win_and_equally_many_draw() {
    assert_eq!(
        war(&["battles=1"]).attack(BORDER).result(First, &[]).state().stage,
        Stage::Over { winner: Some(First) }
    );
    assert_eq!(
        war(&["battles=1"]).attack(BORDER).result(Second, &[]).state().stage,
        Stage::Over { winner: None }
    );
}

#[test]
fn a_realm_may_yield_out_of_turn() {
    let mut war = war(&[]);
    war.order(Second, &Order::Yield).unwrap();
    assert_eq!(war.scene(Viewer::Spectator).prompt.to_string(), "South won the war, for North yielded.");
    assert_eq!(war.order(First, &Order::Yield), Err(Refusal::Over));
}

#[test]
fn f20_a_routed_unit_returns_on_four_or_more() {
    let (mut returned, campaign) = (0, campaign(ROW, &[]).unwrap());
    for seed in 0..200 {
        let mut war = War::begin(campaign.clone(), Seed::numbered(seed));
        war.attack(BORDER).result(First, &["Wolves"]);
        let is_back = war.names(Second).contains(&"Wolves".to_owned());
        assert_eq!(is_back, Seed::numbered(seed).for_draw(0).roll(6) >= 4);
        assert_eq!(war.state().realms[Second].gone.len(), usize::from(!is_back));
        returned += u32::from(is_back);
    }
    assert!((80..=120).contains(&returned), "{returned}");
}

#[test]
fn a_routed_unit_loses_its_commander_and_his_scrolls_even_if_it_returns_and_the_next_is_free() {
    let mut war = war(&["returns_on=1"]);
    war.attack(BORDER).result(First, &["Lances"]);
    assert_eq!(war.state().realms[First].units[0].commander, None);
    let scene = war.attack(KEEP).scene(First.into());
    let leader = scene.realms[First].units[0].commander.as_ref().unwrap();
    assert_eq!(
        (leader.name.as_str(), leader.scrolls.len(), scene.market.unwrap().purse.spent),
        ("Bea", 0, 0)
    );
}

#[test]
fn f20_a_unit_that_survives_two_won_battles_gains_one_morale_once() {
    let mut war = war(&["battles=9", "returns_on=1"]);
    let bonuses = |war: &mut War, province| {
        let sides = war.attack(province).orders(&[Order::March, Order::March]).battle().unwrap().sides;
        sides[Second].pieces.iter().map(|piece| piece.morale_bonus).collect::<Vec<_>>()
    };
    war.attack(BORDER).result(Second, &["Wolves"]);
    assert_eq!(bonuses(&mut war, MARCHES), [0, 0]);
    war.result(Second, &[]);
    assert_eq!(bonuses(&mut war, HOME), [1, 0]);
    war.result(First, &[]).attack(MARCHES).result(Second, &[]);
    assert_eq!(bonuses(&mut war, HOME), [1, 1]);
}

#[test]
fn survivors_return_without_hits_and_with_the_scrolls_and_commanders_that_they_ended_with() {
    let mut war = war(&[]);
    let mut armies = war.attack(BORDER).orders(&[Order::March, Order::March]).battle().unwrap().sides;
    let ours = &mut armies[First].pieces;
    (ours[0].hits, ours[1].commander, ours[1].scrolls) = (9, ours[0].commander.take(), vec!["luck".into()]);
    war.conclude(Aftermath { winner: Some(First), armies, account: text!["So it went."] }).unwrap();
    let next = war.attack(KEEP).orders(&[Order::March, Order::March]).battle().unwrap();
    let ours = &next.sides[First].pieces;
    assert_eq!((ours[0].hits, ours[1].commander.as_deref(), &*ours[1].scrolls[0]), (0, Some("Ada"), "luck"));
    assert_eq!(war.state().realms[First].units[0].history[1].to_string(), "Won at Border, with 9 hits.");
}

#[test]
fn only_its_own_realm_sees_which_scrolls_are_kept() {
    let war = war(&[]);
    let seen = |viewer| to_json(&war.scene(viewer).realms).to_string().contains("\"ward\"");
    assert_eq!(Viewer::ALL.map(seen), [true, false, false]);
}

#[test]
fn income_buys_at_the_prices_of_f2_and_is_paid_on_marching() {
    let mut war = war(&[]);
    war.attack(BORDER).orders(&[
        hire("levies"),
        Order::Appoint { unit: 1 },
        Order::OrderScrolls { scrolls: 1 },
    ]);
    assert_eq!(war.refusal(hire("levies")), Refusal::TooDear { cost: 1, left: 0 });
    war.orders(&[Order::Dismiss { unit: 1 }, Order::Disband { unit: 2 }, hire("cavalry")]);
    assert_eq!(war.state().realms[First].treasury, 4);
    assert_eq!(war.orders(&[Order::March]).state().realms[First].treasury, 1);
    assert_eq!(war.names(First), ["Lances", "Marches Levies", "Home Cavalry"]);
}

#[test]
fn an_army_stays_within_its_budget_and_its_commanders() {
    let mut war = war(&["realms.0.treasury=50"]);
    war.attack(BORDER).orders(&[hire("levies"), Order::Appoint { unit: 1 }]);
    assert_eq!(war.refusal(Order::Appoint { unit: 2 }), Refusal::TooManyCommanders(2));
    assert_eq!(war.refusal(hire("ogres")), Refusal::OverBudget { worth: 11, budget: 10 });
    assert_eq!(war.refusal(hire("dragons")), Refusal::NoSuchTroop);
    war.orders(&[Order::Dismiss { unit: 1 }]);
    assert_eq!(war.refusal(Order::Dismiss { unit: 0 }), Refusal::LastCommander);
    assert_eq!(
        war.refusal(Order::Rename { unit: 1, name: " Lances ".into() }),
        Refusal::NameTaken("Lances".into())
    );
}

#[test]
fn disbanding_a_paid_unit_gives_nothing_back_and_keeps_its_commander() {
    let mut war = war(&[]);
    let scene = war.attack(BORDER).orders(&[Order::Disband { unit: 0 }]).scene(First.into());
    assert_eq!(scene.market.unwrap().purse.left, 4);
    assert_eq!(scene.realms[First].units[0].commander.as_ref().unwrap().scrolls, [Some("ward".into())]);
    assert_eq!(war.refusal(Order::Disband { unit: 0 }), Refusal::NoUnits);
}

#[test]
fn a_realm_defending_its_capital_has_three_more_points_which_lapse() {
    let mut war = war(&[]);
    war.attack(BORDER).result(First, &[]).attack(KEEP).orders(&[Order::March]);
    let purse = war.scene(Second.into()).market.unwrap().purse;
    assert_eq!((purse.left, purse.budget), (2 + 3, 10 + 3));
    assert_eq!(war.clone().orders(&[hire("levies"), Order::March]).state().realms[Second].treasury, 2);
    assert_eq!(war.orders(&[hire("ogres"), Order::March]).state().realms[Second].treasury, 1);
}

#[test]
fn a_realm_with_no_units_and_no_money_can_still_field_one() {
    let mut war = war(&["returns_on=7", "provinces.2.income=0", "provinces.3.income=0", "capital_points=0"]);
    war.attack(BORDER).result(First, &["Shields", "Wolves"]).attack(KEEP).orders(&[Order::March]);
    assert_eq!(war.refusal(Order::March), Refusal::NoUnits);
    war.play_turn().unwrap();
    assert_eq!(war.names(Second), ["Keep Levies"]);
    assert!(Fantasy::set_up(war.battle().unwrap()).is_ok());
}

#[test]
fn the_computer_fills_out_the_army_of_a_realm_that_began_with_none() {
    let mut war = war(&["realms.0.units=[]", "realms.0.treasury=9"]);
    let scene = war.attack(BORDER).orders(&[hire("levies"), Order::Delegate]).scene(First.into());
    assert_eq!((scene.market.unwrap().purse.left, scene.realms[First].units.len()), (0, 5));
}

#[test]
fn a_result_that_could_not_have_happened_is_refused() {
    let mut war = war(&[]);
    war.attack(BORDER).orders(&[Order::OrderScrolls { scrolls: 1 }, Order::March, Order::March]);
    let hear = |winner, ours: Vec<Fortune>| {
        war.hear(&Tidings { winner, units: [ours, vec![Fortune::default(); 2]] }).map(drop)
    };
    let holding = |spells: &[&str]| Fortune {
        routed: false,
        scrolls: Some(spells.iter().map(|&spell| spell.into()).collect()),
    };
    assert_eq!(hear(None, vec![holding(&["ward", "luck", "luck"]), holding(&[])]), Ok(()));
    assert!(matches!(
        hear(None, vec![holding(&["luck"; 4]), holding(&[])]),
        Err(Refusal::TooManyScrolls { most: 3, .. })
    ));
    assert!(matches!(hear(None, vec![holding(&["blank"]), holding(&[])]), Err(Refusal::Army(_))));
    assert!(matches!(hear(None, vec![holding(&[]), holding(&["luck"])]), Err(Refusal::Army(_))));
    assert_eq!(hear(None, vec![holding(&[])]), Err(Refusal::OtherUnits));
    assert_eq!(
        hear(Some(First), vec![Fortune { routed: true, scrolls: None }; 2]),
        Err(Refusal::WrongWinner)
    );
}

#[test]
fn a_flaw_in_a_campaign_file_names_its_line_and_cause() {
    let flaws = [
        ("links = [\"Border\"]", "links = [\"Bordr\"]", "war.toml:31: unknown province `Bordr`"),
        ("links = [\"Border\"]", "", "no links lead from the first capital to Border"),
        ("capital = \"Keep\"", "capital = \"Home\"", "war.toml:16: both realms hold Home"),
        ("\"warband\"", "\"warbnd\"", "war.toml:19: unknown troop `warbnd`"),
        ("at = [0, 3]", "at = [0, 2]", "Keep is at the same place as Border"),
        ("name = \"Keep\"", "name = \"home\"", "two provinces called home"),
        ("[[10, 10], [20, 10], [15, 20]]", "[[10, 10]]", "war.toml:38"),
        ("battles = 3", "battles = 0", "must be from 1 to 100"),
    ];
    for (right, wrong, saying) in flaws {
        let error = campaign(&ROW.replacen(right, wrong, 1), &[]).unwrap_err().to_string();
        assert!(error.contains(saying), "{error}");
    }
}

/// The computer rules both realms, and `drill` fights each battle.
fn fought_out(campaign: &Campaign, seed: u64) -> War {
    let mut war = War::begin(campaign.clone(), Seed::numbered(seed));
    while !matches!(war.state().stage, Stage::Over { .. }) {
        let Some(scenario) = war.battle() else {
            war.play_turn().unwrap();
            continue;
        };
        let game = Fantasy::set_up(scenario).unwrap();
        let (mut state, mut streams) =
            (game.start(&mut ()), Streams::numbered(seed, war.state().chronicle.len() as u64));
        let verdict =
            play_out(&game, &mut state, [&mut Drill, &mut Drill], &mut streams, &mut (), |_, _, _| {})
                .unwrap();
        war.conclude(Aftermath { winner: verdict.winner, armies: game.armies(&state), account: text![] })
            .unwrap();
        let stored = serde_json::from_value(to_json(war.state())).unwrap();
        assert_eq!(War::resume(campaign.clone(), stored).unwrap().state(), war.state());
    }
    war
}

#[test]
fn the_computer_fights_the_shipped_war_to_its_end_under_any_house_rules() {
    let house_rules: [&[&str]; 3] = [
        &[],
        &["troops.knights.rank=9", "commander_cost=0", "scroll_cost=0"],
        &["elimination=fifteen_hits", "returns_on=7", "veteran_wins=1"],
    ];
    for (seed, settings) in (0..6).zip(house_rules.iter().cycle()) {
        let war = fought_out(&campaign(&campaign::built_in()[0].toml, settings).unwrap(), seed);
        assert!((3..=7).contains(&war.state().chronicle.len()));
    }
}

#[test]
fn no_run_of_orders_leaves_a_realm_in_debt_or_unable_to_fight() {
    for seed in 0..20 {
        let (mut war, stream) = (war(&["battles=6"]), &mut Stream::new(seed));
        while let Some(side) = war.state().stage.decider() {
            let [unit, to] = [(); 2].map(|()| stream.below(5) as u8);
            let orders = [
                Order::Attack { province: ProvinceId::new(unit.into()) },
                hire(["levies", "ogres", "cavalry"][stream.below(3)]),
                Order::Disband { unit },
                Order::Appoint { unit },
                Order::Dismiss { unit },
                Order::Transfer { from: unit, to },
                Order::OrderScrolls { scrolls: to },
                if to == 0 { Order::March } else { Order::Disband { unit: to } },
            ];
            let (treasury, _) =
                (war.state().realms[side].treasury, war.order(side, stream.pick(&orders).unwrap()));
            if let Some(market) = war.scene(side.into()).market {
                assert!(market.purse.spent <= treasury.max(1) + market.purse.extra, "seed {seed}");
                war.clone().play_turn().unwrap();
            }
            if let Some(battle) = war.battle() {
                Fantasy::set_up(battle).unwrap();
                let loser = Side::BOTH[stream.below(2)];
                let mut routed = war.names(loser);
                routed.retain(|name| !war.names(!loser).contains(name));
                war.result(!loser, &routed.iter().map(String::as_str).collect::<Vec<_>>());
            }
        }
    }
}

#[test]
fn no_two_units_or_commanders_share_a_name_in_the_chronicle() {
    let twins = ROW.replace("Shields", "Lances").replace("\"Orm\"", "\"Ada\"");
    let mut war = War::begin(campaign(&twins, &[]).unwrap(), Seed::numbered(1));
    war.attack(BORDER).orders(&[Order::Appoint { unit: 1 }]);
    let rename = Order::RenameCommander { unit: 1, name: "Ada".into() };
    assert_eq!(war.refusal(rename), Refusal::NameTaken("Ada".into()));
    let lines = &war.result(First, &["Lances"]).state().chronicle[0].lines;
    for realm in ["South", "North"] {
        let loss = format!("Lances ({realm}) routed with the loss of Ada ({realm})");
        assert!(lines.iter().any(|line| line.to_string().starts_with(&loss)), "{lines:?}");
    }
}

#[test]
fn a_province_where_an_army_can_never_come_on_is_refused_in_a_new_war() {
    assert_eq!(campaign(ROW, &[]).unwrap().vet(), Ok(vec![]));
    let flooded =
        format!("{ROW}terrain = [{{ kind = 'lake', outline = [[0, 0], [36, 0], [36, 8], [0, 8]] }}]");
    let flaw = campaign(&flooded, &[]).unwrap().vet().unwrap_err();
    assert_eq!(flaw.path, "provinces.3.terrain");
    assert!(flaw.message.starts_with("in Keep, Lances can never come on"), "{flaw}");
}
