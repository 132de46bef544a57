//! Tables kept from hand to hand. Boards dealt from the same tiles share nearly all of theirs.

use rustc_hash::FxHashMap;

use super::bits::Outline;
use super::builder::{self, Builder, Splits};
use super::table::Table;
use crate::solver::hand::{Hand, MAX_NUMBERS, Part};

/// Past this the store is emptied before the next hand. All of Countdown's boards fit.
const MAX_BYTES: usize = 24 << 20;

/// A place in one of the store's lists.
type Id = u32;
const NO_TABLE: Id = Id::MAX;
/// A multiset is known by the table of all but its largest number, and that number.
type Key = (Id, u64);

#[derive(Debug, Default)]
pub(in crate::solver) struct Store {
    tables: Vec<Table>,
    table_ids: FxHashMap<Key, Id>,
    outlines: Vec<Outline>,
    outline_ids: FxHashMap<Key, Id>,
    bytes: usize,
    builder: Builder,
}

/// The tables for the parts of one hand, up to some size.
pub(super) struct Tables<'a> {
    pub hand: Hand,
    store: &'a mut Store,
    table_ids: [Id; 1 << MAX_NUMBERS],
    outline_ids: [Id; 1 << MAX_NUMBERS],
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
            table_ids: [NO_TABLE; _],
            outline_ids: [NO_TABLE; _],
            size: 0,
        }
    }

    #[inline]
    pub fn get(&self, part: Part) -> Option<&Table> {
        self.store
            .tables
            .get(self.table_ids[usize::from(part)] as usize)
    }

    /// The table of a part that is known to have one.
    #[inline]
    pub fn of(&self, part: Part) -> &Table {
        self.get(part).expect("the part is small enough")
    }

    pub fn outline(&self, part: Part) -> &Outline {
        &self.store.outlines[self.outline_ids[usize::from(part)] as usize]
    }

    /// Gives a table to every part of up to `size` numbers.
    pub fn grow_to(&mut self, size: usize) {
        while self.size < size {
            self.size += 1;
            for &part in self.hand.parts(self.size) {
                self.table_ids[usize::from(part)] = self.find_or_build(part);
            }
        }
    }

    /// Gives an outline to every part that is one number too large to have a table.
    pub fn add_outlines(&mut self) {
        for &part in self.hand.parts(self.size + 1) {
            let key = self.key(part);
            let store = &mut *self.store;
            let id = store.outline_ids.entry(key).or_insert_with(|| {
                let splits = splits(self.hand.splits(part), &self.table_ids, &store.tables);
                store.outlines.push(builder::outline(splits));
                store.bytes += size_of::<Outline>();
                store.outlines.len() as Id - 1
            });
            self.outline_ids[usize::from(part)] = *id;
        }
    }

    fn find_or_build(&mut self, part: Part) -> Id {
        let key = self.key(part);
        let store = &mut *self.store;
        *store.table_ids.entry(key).or_insert_with(|| {
            let parts = self.hand.splits(part);
            let table = match key {
                (NO_TABLE, number) => store.builder.number(number),
                _ => store
                    .builder
                    .table(splits(parts, &self.table_ids, &store.tables)),
            };
            store.bytes += table.bytes();
            store.tables.push(table);
            store.tables.len() as Id - 1
        })
    }

    fn key(&self, part: Part) -> Key {
        let last = part.ilog2() as usize;
        let others = part ^ 1 << last;
        (
            self.table_ids[usize::from(others)],
            self.hand.numbers()[last],
        )
    }
}

fn splits<'a>(parts: &'a [(Part, Part)], ids: &'a [Id], tables: &'a [Table]) -> impl Splits<'a> {
    let table = |part: Part| &tables[ids[usize::from(part)] as usize];
    parts
        .iter()
        .map(move |&(small, large)| (table(small), table(large)))
}
