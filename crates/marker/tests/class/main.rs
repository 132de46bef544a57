//! Reading a class's answers, drawing their marks together, and exporting them.

mod files;
mod properties;
mod results;
mod sheets;

use paperone_marker::class::{Class, File, Intake, Options};

const PYTHON: &str = "move = int(input(\"1, or 2? \"))\nif move == 1:\n    pos = pos + move";
const CSHARP: &str = "int move = int.Parse(Console.ReadLine());\npos += move;";

struct Held(&'static str, Vec<u8>);

fn held(path: &'static str, contents: impl AsRef<[u8]>) -> Held {
    Held(path, contents.as_ref().to_vec())
}

impl File for Held {
    fn path(&self) -> &str {
        self.0
    }

    fn read(&self) -> Result<Vec<u8>, String> {
        Ok(self.1.clone())
    }
}

fn read_with(options: Options, files: &[Held]) -> Class {
    let mut intake = Intake::new(options);
    files.iter().for_each(|file| intake.add_file(file));
    intake.finish()
}

fn read_sheet(contents: impl AsRef<[u8]>) -> Class {
    read_with(Options::default(), &[held("class.csv", contents)])
}

/// A sheet as another writer of CSV gives it.
fn sheet(separator: u8, rows: &[&[&str]]) -> String {
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder
        .delimiter(separator)
        .flexible(true)
        .from_writer(Vec::new());
    rows.iter()
        .for_each(|row| writer.write_record(*row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn utf16(text: &str) -> Vec<u8> {
    let units = [0xfeff].into_iter().chain(text.encode_utf16());
    units.flat_map(u16::to_le_bytes).collect()
}

/// Each submission's name, with its code or else its problem.
fn contents(class: &Class) -> Vec<(&str, &str)> {
    let submissions = class.submissions.iter();
    submissions
        .map(|s| {
            (
                &*s.name,
                s.problem
                    .as_ref()
                    .map_or(&*s.code, |problem| &problem.message),
            )
        })
        .collect()
}

fn names(class: &Class) -> Vec<&str> {
    contents(class).into_iter().map(|(name, _)| name).collect()
}
