//! Going through collections, generators and the lazy functions that wrap them.

use std::rc::Rc;

use super::Machine;
use crate::runtime::{Dictionary, Fault, List, Origin, Outcome, Range, Value, meter};

/// How far an iterator has got.
#[derive(Clone)]
pub enum Cursor {
    /// Reads the list as it is at each turn. `watch` is what the library needs to tell whether a
    /// change since the start is an error.
    List {
        list: Rc<List>,
        next: usize,
        watch: u64,
    },
    Range {
        range: Range,
        next: u64,
    },
    /// `next` is its next instruction, until it has finished and while it is not running.
    Generator {
        function: usize,
        next: Option<usize>,
        variables: Rc<List>,
    },
    /// Holds a function or a count, and then the iterators that it draws on.
    Adapted(Adapter, Rc<List>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Adapter {
    Map,
    Filter,
    Zip,
    Enumerate,
}

impl Cursor {
    pub fn over(list: Rc<List>) -> Self {
        Self::List {
            watch: watched(&list),
            list,
            next: 0,
        }
    }

    /// Goes through items taken from a dictionary, which is watched for changes.
    pub fn over_dictionary(dictionary: &Rc<Dictionary>, items: Vec<Value>) -> Self {
        let origin = Origin::Dictionary(dictionary.clone());
        Self::over(List::from(
            origin,
            crate::runtime::ListKind::Sequence,
            crate::types::Type::Untyped,
            items,
        ))
    }
}

fn watched(list: &List) -> u64 {
    match &list.origin {
        Origin::Dictionary(dictionary) => dictionary.len() as u64,
        _ => list.edits(),
    }
}

impl Machine<'_> {
    pub fn iterator(&mut self, value: &Value) -> Outcome {
        match value {
            Value::Iterator(_) => Ok(value.clone()),
            _ => self.library.cursor(self, value).map(Value::from),
        }
    }

    /// Everything that going through `value` gives.
    pub fn items(&mut self, value: &Value) -> Outcome<Vec<Value>> {
        let iterator = self.iterator(value)?;
        // They are held in a list as they come, so that they count against the memory budget.
        let items = List::plain(Vec::new());
        while let Some(item) = self.next(&iterator)? {
            items.push(item);
        }
        Ok(items.edit(std::mem::take))
    }

    pub fn next(&mut self, iterator: &Value) -> Outcome<Option<Value>> {
        let Value::Iterator(shared) = iterator else {
            return Err(Fault::wrong_type(format!(
                "{} is not an iterator",
                iterator.describe()
            )));
        };
        meter::spend(2)?;
        let mut cursor = shared.borrow_mut();
        match &mut *cursor {
            Cursor::List { list, next, watch } => {
                if watched(list) != *watch {
                    self.library.changed_in_loop(list, watched(list) > *watch)?;
                }
                *next += 1;
                Ok(list.get(*next - 1))
            }
            Cursor::Range { range, next } => {
                *next += 1;
                Ok((*next <= range.len()).then(|| Value::Int(range.at(*next - 1))))
            }
            Cursor::Generator {
                function,
                next,
                variables,
            } => {
                let (function, variables) = (*function, variables.clone());
                let Some(start) = next.take() else {
                    return Ok(None);
                };
                drop(cursor);
                let item = self.resume(function, start, &variables)?;
                let Some((resume_at, saved)) = self.suspended.take() else {
                    return Ok(None);
                };
                variables.replace(saved);
                shared.replace(Cursor::Generator {
                    function,
                    next: Some(resume_at),
                    variables,
                });
                Ok(Some(item))
            }
            Cursor::Adapted(adapter, parts) => {
                let (adapter, parts) = (*adapter, parts.clone());
                drop(cursor);
                self.nested(|m| m.adapt(adapter, &parts))
            }
        }
    }

    fn resume(&mut self, function: usize, next: usize, variables: &Rc<List>) -> Outcome {
        self.finish(|m| {
            let base = m.stack.len();
            m.stack.extend(variables.edit(std::mem::take));
            m.push_frame(&m.code.functions[function], next, base)
        })
    }

    fn adapt(&mut self, adapter: Adapter, parts: &Rc<List>) -> Outcome<Option<Value>> {
        let first = parts.item(0);
        loop {
            let mut items = Vec::new();
            for source in 1..parts.len() {
                let Some(item) = self.next(&parts.item(source))? else {
                    return Ok(None);
                };
                items.push(item);
            }
            return Ok(Some(match adapter {
                _ if items.is_empty() => return Ok(None),
                Adapter::Map => self.call(&first, &items)?,
                Adapter::Zip => Value::tuple(items),
                Adapter::Enumerate => {
                    parts.set(0, Value::Int(first.whole().unwrap_or(0).saturating_add(1)));
                    Value::tuple(vec![first, items.remove(0)])
                }
                Adapter::Filter => {
                    let verdict = if first.is_null() {
                        items[0].clone()
                    } else {
                        self.call(&first, &items)?
                    };
                    if !self.truth(&verdict)? {
                        continue;
                    }
                    items.remove(0)
                }
            }));
        }
    }
}
