//! Making a [`Program`], and working out once what the checks would otherwise search for each time.

use super::collect::collect;
use super::file::File;
use super::program::Index;
use super::{Docs, Program, subjects};

/// The most definitions of one name that can be looked up.
const MAX_NAMESAKES: usize = 200;

impl<'a> Program<'a> {
    /// Purpose: gathers all that `files` define.
    ///
    /// Contract: `new : (listof File) -> Program`
    pub fn new(files: &'a [File]) -> Program<'a> {
        let mut program = Program { files, ..Program::default() };
        files.iter().for_each(|file| collect(&mut program, file));
        program.data_index = index(program.data.iter().map(|data| data.site.name.to_lowercase()));
        program.function_index = index(program.functions.iter().map(|f| f.site.name.clone()));
        program.has_foreign_glob = program.globs.iter().any(|path| program.is_foreign(path));
        files.iter().for_each(|file| program.share_comments(file));
        program
    }

    /// Purpose: gives each type that has no comment one in `file` that defines it, as one comment
    /// above several types does.
    ///
    /// Contract: `share_comments : Program, File -> ()`
    fn share_comments(&mut self, file: &'a File) {
        for lines in file.comments_on_data() {
            for noun in lines.iter().flat_map(|line| subjects(&line.text)) {
                let nouns = [noun.as_str(), noun.trim_end_matches('s')];
                let found = nouns.into_iter().find_map(|noun| self.data_index.get(noun)?.first());
                if let Some(data) = found.map(|&which| &mut self.data[which])
                    && data.site.docs.passages.is_empty()
                {
                    data.site.docs = Docs::from_lines(file, lines);
                }
            }
        }
    }
}

/// Purpose: notes the places at which each of `names` comes.
///
/// Contract: `index : (listof string) -> Index`
fn index(names: impl Iterator<Item = String>) -> Index {
    let mut index = Index::new();
    for (at, name) in names.enumerate() {
        let namesakes = index.entry(name).or_default();
        if namesakes.len() < MAX_NAMESAKES {
            namesakes.push(at);
        }
    }
    index
}
