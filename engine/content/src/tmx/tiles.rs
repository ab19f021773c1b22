//! Loads the files that a Tiled map refers to: tile sets, templates, and the images that tiles are cut from.

use super::{
    precheck::{Places, precheck},
    upgrade::upgrade,
};
use crate::{
    Diagnostic, Id, Picture, SourceFile, defs::Color, file_index::FileIndex, formats, images::decode_png, limits,
    mods::Files,
};
use delvers_grid::{Pos, Rect, Size};
use std::{
    cell::RefCell,
    collections::HashMap,
    io::{self, Cursor},
    path::{Path, PathBuf},
    sync::Arc,
};
use tiled::LayerTile;

const CELL: Size = Size { w: 16, h: 16 };
/// The most tile set and template files that one map may use.
const MOST_FILES: usize = 100;

/// Returns a file's path in the mod, and its bytes. The `tiled` crate has already joined `path` to its base folder.
fn fetch<'a>(files: &'a Files, index: &FileIndex, path: &Path) -> Result<(String, &'a Arc<[u8]>), String> {
    let written = path.to_string_lossy();
    formats::check_supported(&written).map_err(|wrong| wrong.in_one_line())?;
    let inside = FileIndex::normalise(&written).filter(|_| !written.contains(':'));
    let inside = inside.ok_or_else(|| format!("`{written}` is outside the mod"))?;
    let found = index.find(&inside).and_then(|path| Some((path, files.get(path)?)));
    let (path, bytes) = found.ok_or_else(|| format!("the mod has no file `{inside}` that can be used here"))?;
    bytes.map(|bytes| (path.into(), bytes)).map_err(|cause| format!("`{path}`: {cause}"))
}

pub(super) const KEEP_INSIDE: &str = "keep tile sets (.tsx), templates (.tx) and images (.png) in the mod's folder";

pub(super) fn open_map(id: &Id, files: &Files) -> Result<(tiled::Map, Places), Diagnostic> {
    let (index, owner) = (files.index(), id.owner().into());
    let (checked, precheck_error) = (RefCell::new(Vec::new()), RefCell::new(None));
    let read = |path: &Path| {
        let mut checked = checked.borrow_mut();
        let (path, bytes) = fetch(files, &index, path).map_err(io::Error::other)?;
        if checked.len() > MOST_FILES {
            return Err(io::Error::other(format!("it uses more than {MOST_FILES} other files")));
        }
        let file = SourceFile::decode(Clone::clone(&owner), files.shown(&path), bytes);
        let places = precheck(&file, checked.is_empty()).map_err(|fault| precheck_error.replace(Some(fault)));
        checked.push(places.map_err(|_| io::ErrorKind::InvalidData)?);
        let folder = Path::new(&path).parent().unwrap_or(Path::new(""));
        let size_of = |source: &str| Some(decode_png(fetch(files, &index, &folder.join(source)).ok()?.1).ok()?.size);
        upgrade(&file.text, size_of).map(Cursor::new).map_err(io::Error::other)
    };
    let map = tiled::Loader::with_reader(read).load_tmx_map(id.bare());
    let places: Places = checked.take().into_iter().next().unwrap_or_default();
    let explain = |error| {
        let (message, help) = match error {
            tiled::Error::ResourceLoadingError { err, .. } => (err.to_string(), KEEP_INSIDE),
            other => (format!("this is not a readable map: {other}"), "open it in Tiled and save it again"),
        };
        Diagnostic::about_file(files.shown(id.bare()), Some(&owner), message).with_help(help)
    };
    map.map(|map| (map, places)).map_err(|error| precheck_error.take().unwrap_or_else(|| explain(error)))
}

/// The cache key of a tile's picture: the tile set's index, the tile's id, its three flips and its tint.
type TileKey = (usize, u32, [bool; 3], Tint);

/// What a layer multiplies its tiles' red, green, blue and opacity by, in 255ths.
pub(super) type Tint = [u8; 4];

pub(super) fn tinted(color: [u8; 4], tint: Tint) -> [u8; 4] {
    std::array::from_fn(|part| (u16::from(color[part]) * u16::from(tint[part]) / 255) as u8)
}

/// Cuts tiles out of their sheets, and caches both.
pub(super) struct TileCache<'a> {
    files: &'a Files,
    index: FileIndex,
    sheets: HashMap<PathBuf, Picture>,
    cut: HashMap<TileKey, Arc<Picture>>,
}

impl<'a> TileCache<'a> {
    pub fn new(files: &'a Files) -> Self {
        Self { files, index: files.index(), sheets: HashMap::new(), cut: HashMap::new() }
    }

    /// Returns a tile's picture, flipped, tinted and scaled to the size of a cell.
    pub fn picture(&mut self, tile: &LayerTile<'_>, tint: Tint) -> Result<Arc<Picture>, String> {
        let variant = (tile.tileset_index(), tile.id(), [tile.flip_d, tile.flip_h, tile.flip_v], tint);
        if let Some(known) = self.cut.get(&variant) {
            return Ok(known.clone());
        }
        let (set, own) = (tile.get_tileset(), tile.get_tile().and_then(|tile| tile.image.clone()));
        let lost = || format!("the tile set `{}` has no picture for its tile {}", set.name, tile.id());
        let image = own.as_ref().or(set.image.as_ref()).ok_or_else(lost)?;
        let sheet = self.sheet(&image.source)?;
        let along = |count: u32, size: u32| set.margin.saturating_add(count.saturating_mul(size + set.spacing));
        let (column, row) = (tile.id() % set.columns.max(1), tile.id() / set.columns.max(1));
        let [x, y] = [along(column, set.tile_width), along(row, set.tile_height)].map(|it| it.min(1 << 20) as i32);
        let whole = Rect::of_size(sheet.size);
        let part = match tile.get_tile().and_then(|tile| tile.image_rect) {
            _ if own.is_none() => Rect::new(x, y, set.tile_width as i32, set.tile_height as i32),
            Some(part) => {
                let [x, y, w, h] = [part.x, part.y, part.width, part.height].map(|it| it.clamp(-1, 1 << 20));
                Rect::new(x, y, w, h)
            }
            None => whole,
        };
        if part.w.min(part.h) < 1 || whole.overlap(part) != part {
            return Err(lost());
        }
        let clear = image.transparent_colour.map(|it| [it.red, it.green, it.blue]);
        let sample = |pos: Pos| {
            // Tiled flips along the diagonal first, so that is undone last.
            let x = if tile.flip_h { CELL.w - 1 - pos.x } else { pos.x };
            let y = if tile.flip_v { CELL.h - 1 - pos.y } else { pos.y };
            let (x, y) = if tile.flip_d { (y, x) } else { (x, y) };
            let at = (part.y + y * part.h / CELL.h) * sheet.size.w + part.x + x * part.w / CELL.w;
            let Color([red, green, blue, alpha]) = sheet.pixels[at as usize];
            Color(tinted([red, green, blue, if clear == Some([red, green, blue]) { 0 } else { alpha }], tint))
        };
        let picture = Arc::new(Picture { size: CELL, pixels: Rect::of_size(CELL).cells().map(sample).collect() });
        let pixels =
            self.sheets.values().map(|it| it.pixels.len()).sum::<usize>() + self.cut.len() * picture.pixels.len();
        if pixels > limits::TOTAL_PIXELS {
            return Err(format!("its tiles and their images come to more than {} pixels", limits::TOTAL_PIXELS));
        }
        Ok(self.cut.entry(variant).or_insert(picture).clone())
    }

    fn sheet(&mut self, path: &Path) -> Result<&Picture, String> {
        if !self.sheets.contains_key(path) {
            let (name, bytes) = fetch(self.files, &self.index, path)?;
            self.sheets.insert(path.into(), decode_png(bytes).map_err(|cause| format!("`{name}` {cause}"))?);
        }
        Ok(&self.sheets[path])
    }
}
