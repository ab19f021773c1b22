//! What the examine card says of terrain and fields.

use super::Composer;
use crate::words::Phrase;
use delvers_content::defs::Tone;
use delvers_grid::Pos;
use delvers_paint::scene::Element;
use delvers_world::ActorId;

impl Composer<'_> {
    /// Describes the cell's most pressing field, or else its terrain.
    pub fn ground(&mut self, cell: Pos) -> Option<(Option<Tone>, Vec<Element>)> {
        let (world, content) = (self.world().filter(|world| world.level().is_seen(cell))?, self.content);
        let terrain = world.terrain_at(cell).cloned();
        if terrain.as_ref().is_some_and(|id| content[id].looks_like_wall) {
            return None;
        }
        let known =
            world.fields_at(cell).filter(|(_, def, _)| world.is_visible(cell) || def.avoid || def.opaque_at.is_some());
        // A harmless cloud must not hide a harmful terrain.
        let known = known.filter(|(_, def, _)| def.avoid || terrain.as_ref().is_none_or(|id| !content[id].avoid));
        let (mut elements, traits, is_harmful) =
            match known.max_by_key(|&(_, def, amount)| (def.avoid, amount)).map(|it| it.0.clone()) {
                Some(id) => {
                    let def = &content[&id];
                    (
                        self.titled(&id, &Phrase::of_definition(&id, &def.name), def.description.as_ref()),
                        &def.traits,
                        def.avoid,
                    )
                }
                None => {
                    let (id, def) = terrain.as_ref().map(|id| (id, &content[id]))?;
                    (
                        self.titled(id, &Phrase::of_definition(id, &def.name), def.description.as_ref()),
                        &def.traits,
                        def.avoid,
                    )
                }
            };
        let harm = traits.iter().find_map(|ability| self.forecast_damage(ability, None, ActorId::HERO));
        let harm =
            harm.map(|amount| Element::line(self.words().engine_text("mark_deals", &[("amount", &amount)]), Tone::Bad));
        elements.splice(1..1, harm);
        Some((is_harmful.then_some(Tone::Warning), elements))
    }

    /// While an item or an ability is aimed, says what the ground would do. It warns if that would reach the hero.
    pub fn ground_forecast(&self) -> Vec<Element> {
        let aimed =
            self.world().and_then(|world| Some((world, self.ui.activity.aimed()?, self.ui.cell_of_interest(world)?)));
        let Some((world, aimed, at)) = aimed else { return Vec::new() };
        let forecast = self.ui.ground_forecast(world, aimed, at);
        let say = |key, tone| Element::line(self.words().engine_text(key, &[("count", &forecast.cells.len())]), tone);
        let spreads = (!forecast.reactions.is_empty()).then(|| say("ground_reacts", Tone::Warning));
        spreads
            .into_iter()
            .chain(forecast.cells.contains(&world.hero().at).then(|| say("ground_reaches_hero", Tone::Bad)))
            .collect()
    }
}
