//! A battlefield from above, with the first side's edge at the bottom.

use engine::{
    About,
    kit::{Area, Look, Map, Stand},
};
use geometry::{Bounds, Outline};

use crate::{
    Scale,
    mark::{Anchor, Block, Colour, FAINT, INK, Livery, Mark, Pen, Point, Style, circle, rectangle},
};

/// Room for the measurements along the left and bottom edges.
const MARGIN: Point = [30.0, 14.0];

pub struct Drawing<'a> {
    about: &'a About,
    map: &'a Map,
    points_an_inch: f64,
    marks: Vec<Mark>,
    /// Where letters have been put.
    lettered: Vec<Point>,
}

impl<'a> Drawing<'a> {
    /// The ground and its terrain under a measuring grid, as large as fits `room`.
    pub fn new(about: &'a About, map: &'a Map, room: Point, scale: Scale) -> Drawing<'a> {
        let points_an_inch =
            ((room[0] - MARGIN[0] - 12.0) / map.size[0]).min((room[1] - MARGIN[1] - 4.0) / map.size[1]);
        let mut drawing = Drawing { about, map, points_an_inch, marks: Vec::new(), lettered: Vec::new() };
        let table = rectangle([0.0; 2], map.size).map(|corner| drawing.at(corner));
        drawing.marks.push(Mark::shape(table, Colour(if map.floor { 0xf4e7cf } else { 0xeef1dc }), None));
        let (corner, size) = (drawing.at([0.0, map.size[1]]), map.size.map(|inches| inches * points_an_inch));
        drawing.marks.extend(map.picture.iter().map(|address| Mark::picture(address, corner, size)));
        // The edge of a zone is often on a line of the grid, which would hide it.
        let (zones, ground): (Vec<_>, Vec<_>) =
            map.areas.iter().partition(|area| matches!(area.look, Look::Zone(_) | Look::Way(_)));
        ground.into_iter().for_each(|area| drawing.area(area));
        drawing.grid(scale);
        zones.into_iter().for_each(|area| drawing.area(area));
        drawing.marks.push(Mark::shape(table, None, Pen::solid(INK, 1.0)));
        drawing
    }

    pub fn finish(self) -> Block {
        let [right, bottom] = self.at([self.map.size[0], 0.0]);
        Block::of([right + 12.0, bottom + MARGIN[1]], self.marks)
    }

    /// A letter on each area that is on the list of measurements.
    pub fn letter(&mut self, area: &Area, letter: &str) {
        let bounds = Bounds::around(&corners(&area.outline));
        let ([x, y], size) = (self.at(bounds.centre().into()), bounds.max - bounds.min);
        // A letter would hide a feature as small as a flag or an arrow.
        let half = size.y * self.points_an_inch / 2.0;
        let is_small = half < 7.0 || matches!(area.look, Look::Way(_)) && area.outline.len() > 2;
        let mut centre = [x, if is_small { y + half + 7.0 } else { y }];
        // A bridge, its road, its objective and whoever holds it can all have one middle.
        let is_under = |stand: &Stand, centre: Point| {
            let reach = self.points_an_inch * stand.size[0].min(stand.size[1]) / 2.0 + 5.0;
            let at = stand.place.filter(|_| !stand.fallen).map(|place| self.at(place.centre));
            at.is_some_and(|at| (at[0] - x).hypot(at[1] - centre[1]) < reach)
        };
        while self.lettered.iter().any(|at| (at[0] - x).abs() < 13.0 && (at[1] - centre[1]).abs() < 10.5)
            || self.map.stands.iter().any(|stand| is_under(stand, centre))
        {
            centre[1] += 4.0;
        }
        self.lettered.push(centre);
        self.marks.push(Mark::shape(
            rectangle([centre[0] - 6.0, centre[1] - 5.0], [12.0, 10.0]),
            crate::mark::PAPER,
            Pen::solid(FAINT, 0.4),
        ));
        self.marks.push(Mark::label(centre, Style::bold(7.0), letter));
    }

    /// An arrow from where each piece stood in `before`.
    pub fn moves_since(&mut self, before: &Map) {
        for (stand, was) in self
            .map
            .stands
            .iter()
            .zip(&before.stands)
            .filter(|(now, was)| now.name == was.name && !was.fallen)
        {
            let Some((to, from)) =
                stand.place.zip(was.place).map(|(to, from)| (self.at(to.centre), self.at(from.centre)))
            else {
                continue;
            };
            let length = (to[0] - from[0]).hypot(to[1] - from[1]);
            let short = length - self.points_an_inch * stand.size[0].min(stand.size[1]) / 2.0 - 2.0;
            if short > 6.0 {
                let [along, across] =
                    [[to[0] - from[0], to[1] - from[1]], [from[1] - to[1], to[0] - from[0]]];
                let point = |far: f64, aside: f64| {
                    [0, 1].map(|axis| from[axis] + (along[axis] * far + across[axis] * aside) / length)
                };
                let arrow = [
                    (0.0, 0.0),
                    (short - 6.0, 1.6),
                    (short - 6.0, 3.8),
                    (short, 0.0),
                    (short - 6.0, -3.8),
                    (short - 6.0, -1.6),
                ];
                self.marks.push(Mark::shape(
                    arrow.map(|(far, aside)| point(far, aside)),
                    Livery::of(stand.side, self.about).fill,
                    Pen::solid(FAINT, 0.3),
                ));
            }
        }
    }

    /// The pieces, each with its number, and a cross for each that has fallen.
    pub fn stands(&mut self) {
        let mut stands: Vec<_> = (1..).zip(&self.map.stands).collect();
        stands.sort_by_key(|(_, stand)| !stand.fallen);
        for (number, stand) in stands {
            let Some(place) = stand.place else { continue };
            let (centre, colour) = (self.at(place.centre), Livery::of(stand.side, self.about).fill);
            if stand.fallen {
                for (pen, slant) in [Pen::solid(INK, 2.6), Pen::solid(colour, 1.6)]
                    .into_iter()
                    .flat_map(|pen| [(pen, 3.5), (pen, -3.5)])
                {
                    self.marks.push(Mark::line(
                        [centre[0] - 3.5, centre[1] - slant],
                        [centre[0] + 3.5, centre[1] + slant],
                        pen,
                    ));
                }
                continue;
            }
            let mut badge = centre;
            match stand.facing {
                None => self.marks.push(Mark::shape(
                    circle(centre, self.points_an_inch * stand.size[0] / 2.0),
                    colour,
                    Pen::solid(INK, 0.6),
                )),
                Some(facing) => badge = self.unit(stand, place.centre, facing),
            }
            let tall = (self.points_an_inch * stand.size[0].min(stand.size[1])).max(16.0);
            let above = [centre[0], centre[1] - 3.0 - tall / 2.0];
            self.marks
                .extend(stand.picture.iter().filter_map(|address| Mark::figure(address, above, [tall; 2])));
            if self.points_an_inch * stand.size[0].min(stand.size[1]) < 9.0 || !stand.figures.is_empty() {
                self.marks.push(Mark::shape(circle(badge, 5.0), colour, Pen::solid(INK, 0.6)));
            }
            self.marks.push(Mark::label(
                badge,
                Style::bold(6.5).coloured(Livery::of(stand.side, self.about).lettering),
                format!("{number}"),
            ));
        }
    }

    /// Returns where its number goes: on it, or behind it if that would hide its figures.
    fn unit(&mut self, stand: &Stand, [x, y]: Point, facing: f64) -> Point {
        let ((sin, cos), [wide, deep]) = (facing.to_radians().sin_cos(), stand.size.map(|side| side / 2.0));
        let point = |(right, ahead): (f64, f64)| {
            self.at([x + right * cos + ahead * sin, y - right * sin + ahead * cos])
        };
        let (colour, tip) = (Livery::of(stand.side, self.about).fill, 4.0 / self.points_an_inch);
        let mut marks =
            vec![Mark::shape([(-tip, deep), (0.0, deep + tip), (tip, deep)].map(point), INK, None)];
        let base = [(-wide, deep), (wide, deep), (wide, -deep), (-wide, -deep)].map(point);
        marks.push(Mark::shape(base, stand.figures.is_empty().then_some(colour), Pen::solid(INK, 0.6)));
        let figure = |&at: &Point| {
            Mark::shape(circle(self.at(at), 0.5 * self.points_an_inch), colour, Pen::solid(INK, 0.2))
        };
        marks.extend(stand.figures.iter().map(figure));
        let badge = point((0.0, if stand.figures.is_empty() { 0.0 } else { -deep - 1.7 * tip }));
        self.marks.extend(marks);
        badge
    }

    fn at(&self, [x, y]: Point) -> Point {
        [MARGIN[0] + x * self.points_an_inch, 4.0 + (self.map.size[1] - y) * self.points_an_inch]
    }

    fn area(&mut self, area: &Area) {
        let outline: Vec<Point> = area.outline.iter().map(|&corner| self.at(corner)).collect();
        let solid = |fill, edge| (Some(Colour(fill)), Pen::solid(Colour(edge), 0.7));
        let (fill, pen) = match area.look {
            Look::Woods => solid(0xb5cf9a, 0x4e7038),
            Look::Hill => solid(0xe3d3a4, 0x97793a),
            Look::Water => solid(0xb6d7e6, 0x4a86a3),
            Look::Marsh => solid(0xc5d8c2, 0x5b7f6b),
            Look::Stone => solid(0xc4c0b8, 0x5f5b55),
            Look::Road => solid(0xe6d9c0, 0xa8946d),
            Look::Timber => solid(0xd3a96c, 0x6f4d1f),
            Look::Objective => (None, Pen::solid(Colour(0xa86a00), 1.6)),
            Look::Zone(side) => (None, Pen::dashed(Livery::of(Some(side), self.about).line, 1.0)),
            Look::Way(side) => {
                let Livery { fill, line, .. } = Livery::of(Some(side), self.about);
                (Some(fill), Pen::solid(line, if outline.len() > 2 { 1.0 } else { 4.0 }))
            }
        };
        // A picture of the table shows the ground itself.
        if self.map.picture.is_some() && area.look.is_terrain() {
            return self.marks.push(Mark::shape(outline, None, Pen { width: 1.2, ..pen }));
        }
        self.marks.push(Mark::shape(outline.as_slice(), fill, pen));
        let Ok(shape) = Outline::new(corners(&outline)) else { return };
        let (low, size) = (shape.bounds().min, shape.bounds().max - shape.bounds().min);
        let rows = (0..=(size.y / 13.0) as u32)
            .flat_map(|row| (0..=(size.x / 15.0) as u32).map(move |at| (row, at)));
        for (row, at) in rows {
            let x = low.x + 15.0 * (f64::from(at) + f64::from(row % 2) / 2.0) + 5.0;
            let y = low.y + 13.0 * f64::from(row) + 6.0;
            if corners(&rectangle([x - 4.0, y - 4.0], [8.0; 2])).into_iter().all(|at| shape.contains(at)) {
                self.marks.extend(texture(area.look, [x, y], Pen::solid(pen.colour, 0.5)));
            }
        }
    }

    fn grid(&mut self, scale: Scale) {
        let ([width, depth], style) = (self.map.size, Style::plain(6.5).coloured(FAINT));
        let step = [1.0, 2.0, 3.0, 6.0, 12.0, 24.0, 48.0]
            .into_iter()
            .find(|step| step * self.points_an_inch > 33.0)
            .unwrap_or(96.0);
        let lines = |length: f64| (0..=(length / step) as u32).map(move |line| f64::from(line) * step);
        let pen = Pen::solid(Colour(0xc9c2ab), 0.3);
        for x in lines(width) {
            let [left, bottom] = self.at([x, 0.0]);
            self.marks.push(Mark::line([left, bottom], self.at([x, depth]), pen));
            self.marks.push(Mark::label([left, bottom + 8.0], style, scale.shown(x)));
        }
        for y in lines(depth).skip(1) {
            let [left, level] = self.at([0.0, y]);
            self.marks.push(Mark::line([left, level], self.at([width, y]), pen));
            self.marks.push(Mark::words([left - 3.0, level + 2.3], Anchor::End, style, scale.shown(y)));
        }
    }
}

/// A tree, a tuft or a ripple, so that terrain can be told apart in grey.
fn texture(look: Look, [x, y]: Point, pen: Pen) -> Vec<Mark> {
    let stroke = |from: Point, to: Point| Mark::line([x + from[0], y + from[1]], [x + to[0], y + to[1]], pen);
    match look {
        Look::Woods => vec![
            stroke([0.0, 1.0], [0.0, 4.0]),
            Mark::shape(circle([x, y - 1.0], 2.8), Colour(0x8fb573), pen),
        ],
        Look::Hill => vec![stroke([-3.0, 1.5], [0.0, -1.5]), stroke([0.0, -1.5], [3.0, 1.5])],
        Look::Water => vec![stroke([-3.0, 0.0], [3.0, 0.0])],
        Look::Marsh => [-2.5, 0.0, 2.5].map(|lean| stroke([lean / 3.0, 2.0], [lean, -2.0])).into(),
        Look::Stone => vec![Mark::shape(rectangle([x - 2.0, y - 1.5], [4.0, 3.0]), None, pen)],
        Look::Road | Look::Timber | Look::Objective | Look::Zone(_) | Look::Way(_) => Vec::new(),
    }
}

pub fn corners(outline: &[Point]) -> Vec<geometry::Point> {
    outline.iter().map(|&[x, y]| geometry::Point::new(x, y)).collect()
}

/// A to Z, then AA.
pub fn letters(number: usize) -> String {
    let last = char::from(b'A' + (number % 26) as u8);
    (number / 26).checked_sub(1).map_or(last.to_string(), |rest| format!("{}{last}", letters(rest)))
}
