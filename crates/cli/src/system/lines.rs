//! Typed or piped lines. Ctrl-C reads as the end of input.

use std::io::{self, IsTerminal, Read, Write};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use anyhow::{Context, ensure};

use super::interrupt;
use super::output::printable;

const CHUNK: usize = 64 * 1024;
const LARGEST_BATCH: usize = 1024 * 1024;
/// A longer line is cut here, which is still past what any game accepts.
const LONGEST_KEPT: usize = 1024 * 1024;
/// Past this the input is not lines at all, and may never end.
const LONGEST_SKIPPED: usize = 256 * 1024 * 1024;

/// Standard input, a line at a time. A line ends at LF, CRLF or a lone CR.
pub struct Lines {
    reader: Option<Reader>,
    unread: std::vec::IntoIter<u8>,
    after_carriage_return: bool,
    has_ended: bool,
    /// A terminal shows what is typed; a pipe does not.
    must_echo: bool,
    /// Whether to keep a byte-order mark, as the exam's program does.
    pub is_verbatim: bool,
}

impl Lines {
    pub fn from_stdin() -> Self {
        Self {
            reader: None,
            unread: Vec::new().into_iter(),
            after_carriage_return: false,
            has_ended: false,
            is_verbatim: false,
            must_echo: !(io::stdin().is_terminal() && io::stdout().is_terminal()),
        }
    }

    /// Shows a prompt and reads the reply, which is echoed when a terminal has not done so.
    pub fn ask(&mut self, out: &mut impl Write, prompt: &str) -> anyhow::Result<Option<String>> {
        write!(out, "{prompt}")?;
        let reply = self.next(|| Ok(out.flush()?))?;
        self.echo(out, reply.as_deref())?;
        Ok(reply)
    }

    /// Ends the line that a prompt began.
    pub fn echo(&self, out: &mut impl Write, reply: Option<&str>) -> io::Result<()> {
        match reply {
            None => writeln!(out),
            Some(reply) if self.must_echo => writeln!(out, "{}", printable(reply)),
            Some(_) => Ok(()),
        }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended || interrupt::is_requested()
    }

    /// The next line, or `None` at the end. `before_waiting` is called before any wait for input.
    pub fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> anyhow::Result<()>,
    ) -> anyhow::Result<Option<String>> {
        let mut line = Vec::new();
        for length in 0.. {
            let Some(byte) = self.next_byte(&mut before_waiting)? else {
                if line.is_empty() || interrupt::is_requested() {
                    return Ok(None);
                }
                break;
            };
            match (
                byte,
                std::mem::replace(&mut self.after_carriage_return, byte == b'\r'),
            ) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => break,
                _ if length < LONGEST_KEPT => line.push(byte),
                _ => ensure!(
                    length < LONGEST_SKIPPED,
                    "the input has no line end in 256 MiB"
                ),
            }
        }
        let (text, _) = match self.is_verbatim {
            true => encoding_rs::UTF_8.decode_without_bom_handling(&line),
            false => encoding_rs::UTF_8.decode_with_bom_removal(&line),
        };
        Ok(Some(text.into_owned()))
    }

    fn next_byte(
        &mut self,
        before_waiting: &mut impl FnMut() -> anyhow::Result<()>,
    ) -> anyhow::Result<Option<u8>> {
        if self.unread.len() == 0 && !self.has_ended() {
            let reader = self.reader.get_or_insert_with(Reader::start);
            before_waiting()?;
            self.unread = reader
                .next_batch()
                .context("cannot read the input")?
                .into_iter();
            self.has_ended = self.unread.len() == 0;
        }
        Ok(self.unread.next().filter(|_| !interrupt::is_requested()))
    }
}

/// A read cannot be interrupted, so it waits in a thread. That reads only when it is asked,
/// and so never takes keys from the full screen.
struct Reader {
    ask: Sender<()>,
    chunks: Receiver<io::Result<Vec<u8>>>,
    is_asking: bool,
    bytes_read: usize,
}

impl Reader {
    fn start() -> Self {
        interrupt::catch();
        let (ask, requests) = channel();
        let (send, chunks) = channel();
        std::thread::spawn(move || {
            for () in requests {
                let mut chunk = vec![0; CHUNK];
                let read = io::stdin().read(&mut chunk);
                let _ = send.send(read.map(|length| chunk[..length].to_vec()));
            }
        });
        Self {
            ask,
            chunks,
            is_asking: false,
            bytes_read: 0,
        }
    }

    /// Waits for input, and is empty at its end.
    ///
    /// While input pours in, batches grow with all that has been read. Work that is done once a
    /// batch, such as saving the whole game, then stays in proportion to the input.
    fn next_batch(&mut self) -> io::Result<Vec<u8>> {
        let mut batch = Vec::new();
        while !interrupt::is_requested() {
            match self.next_chunk().transpose()? {
                None if batch.is_empty() => {}
                None => break,
                Some(chunk) => {
                    batch.extend(&chunk);
                    if chunk.len() < CHUNK || batch.len() >= self.bytes_read.min(LARGEST_BATCH) {
                        break;
                    }
                }
            }
        }
        self.bytes_read += batch.len();
        Ok(batch)
    }

    /// The next chunk, if it comes within a moment.
    fn next_chunk(&mut self) -> Option<io::Result<Vec<u8>>> {
        if !self.is_asking {
            self.ask
                .send(())
                .expect("the thread lives as long as this reader");
        }
        let chunk = self.chunks.recv_timeout(Duration::from_millis(50)).ok();
        self.is_asking = chunk.is_none();
        chunk
    }
}
