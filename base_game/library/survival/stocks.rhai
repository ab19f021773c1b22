fn rule_wares(hero, wares, e) {
    if e.merchant.has_tag("provisioner") { this.wares + wares } else { wares }
}
