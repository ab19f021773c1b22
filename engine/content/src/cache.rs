//! Caches of parsed files. An entry is kept while its file is unchanged and every load uses it.

use crate::{
    Diagnostics, ModId, SourceFile,
    yaml::{self, Node},
};
use foldhash::HashMap;
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64;

pub(crate) struct Cache<T> {
    this_load: HashMap<String, (u64, T)>,
    last_load: HashMap<String, (u64, T)>,
    pub misses: usize,
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self { this_load: HashMap::default(), last_load: HashMap::default(), misses: 0 }
    }
}

impl<T: Clone> Cache<T> {
    pub fn begin_load(&mut self) {
        *self = Self { last_load: std::mem::take(&mut self.this_load), ..Self::default() };
    }

    pub fn get_or(&mut self, name: &str, bytes: &[u8], make: impl FnOnce() -> T) -> T {
        let hash = xxh3_64(bytes);
        let known = self.this_load.remove(name).or_else(|| self.last_load.remove(name));
        let value = known.filter(|(known, _)| *known == hash).map(|(_, value)| value).unwrap_or_else(|| {
            self.misses += 1;
            make()
        });
        self.this_load.insert(name.into(), (hash, value.clone()));
        value
    }
}

pub(crate) struct Parsed {
    pub source: Arc<SourceFile>,
    /// `None` if the file has a syntax or encoding error.
    pub documents: Option<Vec<Node>>,
    pub faults: Diagnostics,
}

#[derive(Default)]
pub(crate) struct ParseCache(pub Cache<Arc<Parsed>>);

impl ParseCache {
    pub fn parse(&mut self, owner: &ModId, shown: &str, bytes: &[u8]) -> Arc<Parsed> {
        self.0.get_or(&format!("{owner}:{shown}"), bytes, || {
            let source = SourceFile::decode(owner.clone(), shown.into(), bytes);
            let mut faults = Diagnostics::default();
            let documents = faults.keep(source.check_encoding()).and_then(|()| yaml::parse(&source, &mut faults));
            Arc::new(Parsed { documents, source, faults })
        })
    }
}
