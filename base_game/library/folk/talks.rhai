fn interact(me) {
    ask(this.prompt);
}
