// Script of the prompt `shop`, and a module whose `open` shows that prompt: the hero buys a merchant's wares.
// A merchant remembers what he has sold, not what is left, so a reloaded `stock` applies at once.

fn open(merchant, wares) {
    let gold = hero().count("gold");
    let sold = merchant.recall("sold", #{});
    let entries = [];
    for id in wares.keys().filter(|id| is_defined("items", id)) {
        let terms = wares[id];
        let stock_left = terms.stock - (sold[id] ?? 0);
        if stock_left > 0 {
            let price = hero().rule("price", terms.price);
            let ware = if terms.len() > 2 { copy_of(id, terms) } else { item(id) };
            let can_buy = gold >= price && hero().has_room_for(ware);
            entries.push(#{ item: ware, price: price, left: stock_left, enabled: can_buy });
        }
    }
    // In the order of their ids, unidentified wares would give themselves away.
    let unknown = entries.drain(|entry| !entry.item.is_identified);
    unknown.sort(|a, b| if a.item.name < b.item.name { -1 } else { 1 });
    entries += unknown;
    ask("shop", #{ merchant: merchant, wares: wares, gold: gold }, entries);
}

// Returns the copy that is on sale, with the `affixes` and the `level` that its terms name.
fn copy_of(id, terms) {
    let ware = make_item(id).upgrade(terms.get("level") ?? 0);
    for affix in terms.get("affixes") ?? [] {
        if is_defined("affixes", affix) && ware.affix_fits(affix) {
            ware.add_affix(affix);
        }
    }
    ware
}

fn chosen(hero, choice) {
    if choice.option == "leave" {
        return;
    }
    let id = choice.entry.item.id;
    hero.take("gold", choice.entry.price);
    sound("buy");
    hero.give(choice.entry.item, 1);

    let merchant = choice.data.merchant;
    let sold = merchant.recall("sold", #{});
    sold.set(id, (sold.get(id) ?? 0) + 1);
    merchant.remember("sold", sold);
    // Open the shop again, so that the player can go on buying.
    open(merchant, choice.data.wares);
}
