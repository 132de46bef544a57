//! Tables kept from hand to hand. Boards dealt from the same tiles share nearly all of theirs.

use rustc_hash::FxHashMap;

use super::table::{Builder, Table};
use crate::solver::hand::{Hand, MAX_NUMBERS, Part};

/// Past this the store is emptied before the next hand. Every Countdown board together fits.
const MAX_BYTES: usize = 32 << 20;

type TableId = u32;
const NO_TABLE: TableId = TableId::MAX;

#[derive(Debug, Default)]
pub(in crate::solver) struct Store {
    tables: Vec<Table>,
    /// A multiset is known by its largest number and the table of all the others.
    ids: FxHashMap<(TableId, u64), TableId>,
    bytes: usize,
    builder: Builder,
}

/// The tables for the parts of one hand, up to some size.
pub(super) struct Tables<'a> {
    pub hand: Hand,
    store: &'a mut Store,
    ids: [TableId; 1 << MAX_NUMBERS],
    size: usize,
}

impl<'a> Tables<'a> {
    pub fn new(hand: Hand, store: &'a mut Store) -> Self {
        if store.bytes > MAX_BYTES {
            *store = Store::default();
        }
        Self {
            hand,
            store,
            ids: [NO_TABLE; _],
            size: 0,
        }
    }

    pub fn get(&self, part: Part) -> Option<&Table> {
        self.store.tables.get(self.ids[usize::from(part)] as usize)
    }

    /// The table of a part that is known to have one.
    pub fn of(&self, part: Part) -> &Table {
        self.get(part).expect("the part is small enough")
    }

    /// Gives a table to every part of up to `size` numbers.
    pub fn grow_to(&mut self, size: usize) {
        while self.size < size {
            self.size += 1;
            for &part in self.hand.parts(self.size) {
                self.ids[usize::from(part)] = self.find_or_build(part);
            }
        }
    }

    fn find_or_build(&mut self, part: Part) -> TableId {
        let last = part.ilog2() as usize;
        let (others, largest) = (part ^ 1 << last, self.hand.numbers()[last]);
        let key = (self.ids[usize::from(others)], largest);
        let store = &mut *self.store;
        *store.ids.entry(key).or_insert_with(|| {
            if others == 0 {
                store.builder.add_number(largest);
            }
            let table = |side: Part| &store.tables[self.ids[usize::from(side)] as usize];
            for &(small, large) in self.hand.splits(part) {
                store.builder.add_split(table(small), table(large));
            }
            let table = store.builder.finish();
            store.bytes += table.bytes();
            store.tables.push(table);
            store.tables.len() as TableId - 1
        })
    }
}
