// Script of the prompt `shop`, and a module whose `open` shows that prompt: the hero buys a merchant's wares.
// A merchant remembers what he has sold, not what is left, so a reloaded `stock` applies at once.

fn open(merchant, wares) {
    let gold = hero().count("gold");
    let sold = merchant.recall("sold", #{});
    let entries = [];
    for id in wares.keys().filter(|id| is_defined("items", id)) {
        let stock_left = wares[id].stock - (sold.get(id) ?? 0);
        if stock_left > 0 {
            let price = hero().rule("price", wares[id].price);
            let can_buy = gold >= price && hero().has_room_for(id);
            entries.push(#{ item: item(id), price: price, left: stock_left, enabled: can_buy });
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
    // Open the shop again, so that the player can go on buying.
    open(merchant, choice.data.wares);
}
