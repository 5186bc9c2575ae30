//! Battles that nobody wrote, so that a player is not fitted to our scenarios alone.

use engine::Stream;

fn one_of<'a>(stream: &mut Stream, choices: &[&'a str]) -> &'a str {
    choices[stream.below(choices.len())]
}

fn some(count: usize, stream: &mut Stream, each: impl Fn(&mut Stream) -> String) -> String {
    (0..count).map(|_| each(stream)).collect::<Vec<_>>().join(", ")
}

pub fn hominids(stream: &mut Stream) -> String {
    let feature = |stream: &mut Stream| {
        let kind = one_of(stream, &["rocks", "woods", "swamp", "hill"]);
        let (x, y) = (stream.below(28), 9 + stream.below(12));
        let (east, north) = (x + 2 + stream.below(7), y + 2 + stream.below(5));
        format!(
            "{{ kind = '{kind}', outline = [[{x}, {y}], [{east}, {y}], [{east}, {north}], [{x}, {north}]] }}"
        )
    };
    let (terrain, size) = (some(stream.below(8).saturating_sub(3), stream, feature), 3 + stream.below(4));
    let has_variety = stream.below(3) == 0;
    let tribe = |stream: &mut Stream| {
        let factions = ["hominids", "yetis", "sasquatches", "skunk_apes"];
        let faction = one_of(stream, &factions[..if has_variety { 4 } else { 1 }]);
        let (specialists, count) = (has_variety && stream.below(2) == 0, size + stream.below(4) / 3);
        format!("{{ faction = '{faction}', specialists = {specialists}, pieces = [{{ count = {count} }}] }}")
    };
    let sides = some(2, stream, tribe);
    let rules = one_of(stream, &["lob_fumble = 2", "lob_per_pip = 1.5", "rush = 8", "activation = 'bedlam'"]);
    // Few games reach the usual limit, and the forecast has to know what counts there.
    let rules = [rules, "turn_limit = 7", "turn_limit = 11", "", ""][stream.below(5)];
    format!("game = 'hominids'\nrules = {{ {rules} }}\nterrain = [{terrain}]\nsides = [{sides}]")
}

pub fn fantasy(stream: &mut Stream) -> String {
    const TROOPS: [(&str, usize); 9] = [
        ("levies", 1),
        ("skirmishers", 1),
        ("missile_foot", 2),
        ("shieldwall", 2),
        ("warband", 2),
        ("cavalry", 2),
        ("knights", 3),
        ("ogres", 4),
        ("giant", 6),
    ];
    let (field, budget) = (stream.below(1_000_000), 8 + stream.below(9));
    let army = |stream: &mut Stream| {
        let (mut left, mut pieces) = (budget, Vec::new());
        while let Some((troop, cost)) = stream.pick(&TROOPS[..TROOPS.partition_point(|it| it.1 <= left)]) {
            let leader = if pieces.is_empty() { ", commander = 'The general'" } else { "" };
            pieces.push(format!("{{ troop = '{troop}'{leader} }}"));
            left -= cost;
        }
        match stream.below(3) {
            0 => format!("{{ budget = {budget} }}"),
            _ => format!("{{ scroll_orders = 1, pieces = [{}] }}", pieces.join(", ")),
        }
    };
    let sides = some(2, stream, army);
    let rules =
        one_of(stream, &["flank_multiplier = 3", "shooting_range = 18", "elimination = 'fifteen_hits'"]);
    let rules = if stream.below(5) == 0 { rules } else { "" };
    format!("game = 'fantasy'\nrandom_field = {field}\nrules = {{ {rules} }}\nsides = [{sides}]")
}

pub fn wooden(stream: &mut Stream) -> String {
    let (width, depth) = (72 + stream.below(37), 84 + stream.below(49));
    let wall = |stream: &mut Stream| {
        let (x, y) = (12 + stream.below(width - 24), depth / 2 - 10 + stream.below(21));
        format!("{{ at = [{x}, {y}], facing = {}, long = {} }}", stream.below(60), 2 + stream.below(4))
    };
    let blocks = some(stream.below(3), stream, wall);
    let unit = |stream: &mut Stream| match stream.below(4) {
        0 => format!("{{ troop = 'cavalry', figures = {} }}", 5 + stream.below(4)),
        1 => format!("{{ troop = 'artillery', guns = {} }}", 1 + stream.below(2)),
        _ => format!("{{ figures = {} }}", 8 + stream.below(10)),
    };
    let units = some(1 + stream.below(3), stream, unit);
    let leader = one_of(stream, &["", ", { troop = 'commander' }"]);
    let army =
        |y| format!("{{ flag = [{}, {y}], pieces = [{{ figures = 12 }}, {units}{leader}] }}", width / 2);
    let rules = one_of(stream, &["", "", "capture = 'held'", "capture = 'held', turn_limit = 10"]);
    format!(
        "game = 'wooden'\ntable = {{ width = {width}, depth = {depth} }}\nrules = {{ {rules} }}\nblocks = [{blocks}]\nsides = [{}, {}]",
        army(6),
        army(depth - 6)
    )
}
