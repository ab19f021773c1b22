import "merchant/shop" as shop;

fn interact(me) {
    shop::open(me, this.wares);
}
