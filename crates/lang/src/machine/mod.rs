//! The interpreter. It never asks which language it runs: what an operation means is the
//! business of the [`Library`] that the program was compiled with.

mod calls;
pub mod code;
mod cursor;
mod errors;
mod execute;
mod members;
mod state;

pub use code::Code;
pub use cursor::{Adapter, Cursor};
pub use state::State;

use crate::library::{Library, Randomness};
use crate::runtime::{self, Fault, List, ListKind, Origin, Outcome, Value, meter};
use crate::{
    Budget, Budgets, Ending, Error, ErrorKind, Host, Input, Output, Position, Settings, View,
};
use code::{Function, Slot};
use errors::Handler;

/// How deeply the library and the program's code may call each other, or a walk may go into nested
/// data. Only this uses the thread's own stack: the program's own calls are frames on the heap.
const NESTING_LIMIT: usize = 48;

struct Frame<'a> {
    function: &'a Function,
    /// The next instruction.
    next: usize,
    /// Where its variables start on the stack.
    base: usize,
    /// What it gives whatever it returns: a constructor's object, for instance.
    gives: Value,
}

impl Frame<'_> {
    fn at(&self) -> Position {
        self.function.positions[self.next.saturating_sub(1)]
    }
}

pub struct Machine<'a> {
    pub code: &'a Code,
    pub library: &'static dyn Library,
    pub random: Randomness,
    host: &'a mut dyn Host,
    budgets: Budgets,
    stack: Vec<Value>,
    frames: Vec<Frame<'a>>,
    handlers: Vec<Handler<'a>>,
    /// A buffer for the library's arguments, kept to save making one for each call.
    spare: Vec<Value>,
    /// The place and variables of a generator that has just yielded.
    suspended: Option<(usize, Vec<Value>)>,
    /// The rest of a line that has been read in part.
    unread: Option<String>,
    nesting: usize,
    written: usize,
    calling: bool,
}

/// Runs a program, or sets it up and calls one of its subroutines.
pub fn run(
    code: &Code,
    call: Option<(&str, &[crate::Value])>,
    host: &mut dyn Host,
    settings: &Settings<'_>,
) -> Result<Ending, Error> {
    List::sweeping_after(|| {
        let _metering = meter::Metering::start(&settings.budgets);
        let mut machine = Machine::new(code, host, settings, call.is_some());
        let outcome = machine.run_above(0).and_then(|_| match call {
            Some((name, arguments)) => machine.call_by_name(name, arguments),
            None => Ok(Ending::Finished),
        });
        outcome.or_else(|fault| fault.into_ending().map_err(|raised| machine.error(&raised)))
    })
}

impl<'a> Machine<'a> {
    fn new(code: &'a Code, host: &'a mut dyn Host, settings: &Settings<'_>, calling: bool) -> Self {
        let (top, library) = (&code.functions[0], code.library);
        let mut stack = Vec::with_capacity(top.variables.len() + 32);
        let kind = |rank| library.array_kind(if code.rectangular { rank } else { 1 });
        let presets = settings.presets.iter().take(code.presets).enumerate();
        stack.extend(
            presets.map(|(index, value)| runtime::import(value, &Origin::Preset(index), &kind)),
        );
        stack.resize(top.variables.len(), Value::Unset);
        Self {
            code,
            library,
            random: Randomness::new(settings.seed),
            host,
            budgets: settings.budgets,
            stack,
            frames: vec![Frame {
                function: top,
                next: 0,
                base: 0,
                gives: Value::Unset,
            }],
            handlers: Vec::new(),
            spare: Vec::new(),
            suspended: None,
            unread: None,
            nesting: 0,
            written: 0,
            calling,
        }
    }

    fn call_by_name(&mut self, name: &str, arguments: &[crate::Value]) -> Outcome<Ending> {
        let mut declared = self.code.subroutines.iter();
        let declared = declared
            .find(|(own, _)| own.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.clone());
        let subroutine = declared.or_else(|| {
            state::find(&self.frames, &self.stack, name).map(|slot| self.stack[slot].read())
        });
        let subroutine = subroutine.ok_or_else(|| {
            Fault::new(
                ErrorKind::Name,
                format!("there is no subroutine called `{name}`"),
            )
        })?;
        // The parameter's type decides whether an array is to be a list.
        let kind = |_| match self.library.array_kind(1) {
            ListKind::Array(_) => ListKind::Initialiser,
            list => list,
        };
        let arguments: Vec<Value> = arguments
            .iter()
            .map(|value| runtime::import(value, &Origin::Program, &kind))
            .collect();
        let result = self.call(&subroutine, &arguments)?;
        Ok(Ending::Returned(self.view(&result).to_value()))
    }

    fn frame(&mut self) -> &mut Frame<'a> {
        let top = self.frames.len() - 1;
        &mut self.frames[top]
    }

    #[inline]
    fn pop(&mut self) -> Value {
        self.stack.pop().unwrap_or_default()
    }

    fn top(&self) -> &Value {
        &self.stack[self.stack.len() - 1]
    }

    fn pop_many(&mut self, count: usize) -> Vec<Value> {
        self.stack.split_off(self.stack.len() - count)
    }

    #[inline]
    fn variable(&mut self, slot: Slot) -> &mut Value {
        let index = match slot {
            Slot::Local(index) => self.frame().base + index,
            Slot::Global(index) => index,
        };
        &mut self.stack[index]
    }

    fn view<'v>(&self, value: &'v Value) -> View<'v> {
        View {
            value,
            notation: self.library.notation(),
        }
    }

    /// Tells the host something, and stops if it says so.
    #[inline]
    fn tell<T>(&mut self, event: impl FnOnce(&mut dyn Host, &mut State<'_>) -> T) -> Outcome<T> {
        let mut state = State {
            library: self.library,
            frames: &self.frames,
            stack: &mut self.stack,
            stopped: false,
        };
        let reply = event(self.host, &mut state);
        if state.stopped {
            Err(Fault::Stop)
        } else {
            Ok(reply)
        }
    }

    pub fn write(&mut self, text: &str, prompt: bool) -> Outcome {
        self.written = self.written.saturating_add(text.len());
        if self.written > self.budgets.output {
            return Err(Fault::budget(Budget::Output));
        }
        if !text.is_empty() {
            self.tell(|host, state| host.output(&Output { text, prompt }, state))?;
        }
        Ok(Value::Null)
    }

    /// The next character of the input, with `\n` at the end of each line.
    pub fn read_character(&mut self) -> Outcome<Option<char>> {
        let Some(line) = self.read_line()? else {
            return Ok(None);
        };
        meter::scan(line.len());
        let mut chars = line.chars();
        let first = chars.next();
        self.unread = first.map(|_| chars.as_str().to_owned());
        Ok(first.or(Some('\n')))
    }

    pub fn read_line(&mut self) -> Outcome<Option<String>> {
        if self.unread.is_some() {
            return Ok(self.unread.take());
        }
        Ok(match self.tell(|host, state| host.input(state))? {
            Input::Line(line) => Some(line),
            Input::End => None,
        })
    }

    /// Does something that may come back here, such as comparing the lists inside lists.
    pub fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        if self.nesting >= NESTING_LIMIT {
            let plain = format!(
                "data, or calls made through built-in functions, nest more than {NESTING_LIMIT} deep"
            );
            return Err(Fault::new(ErrorKind::Budget(Budget::Depth), plain));
        }
        meter::step()?;
        self.nesting += 1;
        let result = work(self);
        self.nesting -= 1;
        result
    }
}
