// Each merchant remembers what he has sold, so his stock can be tuned while he stands there.

fn open(merchant, wares) {
    let gold = hero().count("gold");
    let sold = merchant.recall("sold", #{});
    let entries = [];
    for id in wares.keys().filter(|id| is_defined("items", id)) {
        let left = wares[id].stock - (sold.get(id) ?? 0);
        if left > 0 {
            let price = hero().rule("price", wares[id].price);
            let can_buy = gold >= price && hero().has_room_for(id);
            entries.push(#{ item: item(id), price: price, left: left, enabled: can_buy });
        }
    }
    ask("shop", #{ merchant: merchant, wares: wares, gold: gold }, entries);
}

fn chosen(hero, choice) {
    if choice.option == "leave" {
        return;
    }
    let id = choice.entry.item.id;
    hero.take("gold", choice.entry.price);
    sound("buy");
    hero.give(id, 1);

    let merchant = choice.data.merchant;
    let sold = merchant.recall("sold", #{});
    sold.set(id, (sold.get(id) ?? 0) + 1);
    merchant.remember("sold", sold);
    open(merchant, choice.data.wares);
}
