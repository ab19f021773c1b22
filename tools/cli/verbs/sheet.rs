//! `delvers sheet`.

use crate::{
    arguments::Sheet,
    loading,
    output::{Failure, plain_lines, print_line},
    writing::write_result,
};
use delvers_content::{Animation, Id, defs::SpriteDef};

pub fn sheet(arguments: &Sheet) -> Result<(), Failure> {
    let (rules, load) = loading::load(&arguments.mods.and(&arguments.subject))?;
    let content = rules.content();
    let owners = loading::target_mods(arguments.subject.as_ref(), &arguments.mods, &load);
    // Skip the source images of sprites, which would only show those sprites twice.
    let sources: Vec<&Id> =
        content.all::<SpriteDef>().values().filter_map(|def| Some(def.image.as_ref()?.id())).collect();
    let is_wanted = |id: &Id| {
        !sources.contains(&id)
            && owners.iter().any(|owner| owner.as_str() == id.owner())
            && (arguments.only.is_empty() || arguments.only.iter().any(|text| id.bare().contains(text.as_str())))
    };
    let mut sprites: Vec<(&Id, &Animation)> = content.animations().filter(|(id, _)| is_wanted(id)).collect();
    sprites.sort_by_key(|&(id, animation)| (animation.still().size.h.max(16), id));
    if sprites.is_empty() {
        return Err(Failure::Error("there are no sprites to draw".into()));
    }
    let page = delvers_paint::paint_sheet(&sprites, arguments.scale.into())
        .ok_or_else(|| Failure::Error("the page would be too large; lower --scale, or pick some with --only".into()))?;
    write_result(&arguments.out, &page.to_png(), content)?;
    print_line(plain_lines(&format!("{}: {} sprites", arguments.out.display(), sprites.len())))
}
