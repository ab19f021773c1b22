import "rules/descent" as descent;

fn chosen(hero, choice) {
    if choice.option == "retire" {
        descent::triumph();
    } else {
        descent::go_on(choice.data);
    }
}
