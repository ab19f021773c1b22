import "merchant/shop" as shop;

fn interact(me) {
    shop::open(me, hero().rule("wares", this.wares, #{ merchant: me }));
}
