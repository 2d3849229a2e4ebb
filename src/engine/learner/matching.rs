//! The pigeonhole test: in each unit the digits need distinct cells, and for each digit the rows need distinct columns.

use super::rules::{Conflict, Encoding, Group};
use super::trail::Trail;
use crate::grid::{Shape, UnitKind, bits};

pub struct UnitMatchings(Vec<Matching>);

/// Groups that must each take a different slot. A matching stays valid when the search goes back, so it is only mended.
struct Matching {
    groups: Vec<Group>,
    /// The slot of each group, as a bit; 0 for none.
    slot_of: [u32; Shape::MAX_SIZE],
    owner_of: [u8; Shape::MAX_SIZE],
    taken: u32,
}

impl UnitMatchings {
    pub fn new(rules: &Encoding) -> Self {
        let shape = rules.shape;
        let units =
            rules.layout.units().map(|unit| shape.digits().iter().map(|digit| rules.group(unit, digit)).collect());
        let rows = shape.units_of(UnitKind::Row);
        let digits = shape.digits().iter().map(|digit| rows.clone().map(|row| rules.group(row, digit)).collect());
        let matching = |groups| Matching { groups, slot_of: [0; _], owner_of: [0; _], taken: 0 };
        Self(units.chain(digits).map(matching).collect())
    }

    pub fn check(&mut self, trail: &Trail) -> Option<Conflict> {
        self.0.iter_mut().find_map(|matching| matching.mend(trail))
    }
}

impl Matching {
    fn mend(&mut self, trail: &Trail) -> Option<Conflict> {
        let mut homeless = 0;
        for (index, (&group, slot)) in self.groups.iter().zip(&mut self.slot_of).enumerate() {
            if trail.alive(group) & *slot == 0 {
                self.taken &= !std::mem::take(slot);
                homeless |= 1 << index;
            }
        }
        for index in bits(homeless) {
            let mut visited = 0;
            if !self.house(index, &mut visited, trail) {
                return Some(self.escapes(index, visited, trail.rules));
            }
        }
        None
    }

    /// Finds a slot for a group, moving others if need be.
    fn house(&mut self, index: usize, visited: &mut u32, trail: &Trail) -> bool {
        let options = trail.alive(self.groups[index]) & !*visited;
        *visited |= options;
        let free = bits(options & !self.taken).next();
        let vacated = || bits(options).find(|&slot| self.house(usize::from(self.owner_of[slot]), visited, trail));
        let Some(slot) = free.or_else(vacated) else { return false };
        self.slot_of[index] = 1 << slot;
        self.owner_of[slot] = index as u8;
        self.taken |= 1 << slot;
        true
    }

    /// The homeless group and the owners of `crowded` are too many for those slots, so one must go elsewhere.
    fn escapes(&self, homeless: usize, crowded: u32, rules: &Encoding) -> Conflict {
        let crowd = bits(crowded).map(|slot| usize::from(self.owner_of[slot])).chain([homeless]);
        let elsewhere = bits(rules.shape.digits().bits() & !crowded);
        let ways_out = |index: usize| {
            let members = rules.members(self.groups[index]);
            elsewhere.clone().map(move |slot| members[slot].is_true())
        };
        crowd.flat_map(ways_out).collect()
    }
}
